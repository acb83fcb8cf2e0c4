import type { Delivery, SenderDefinition } from "@hookvet/core";
import { headersForFlow, queryForFlow } from "@hookvet/front-end";
import type { IDataObject } from "n8n-workflow";
import type { N8nRequest } from "./exchange.js";

/** The item that a delivery gives the workflow. Users' expressions name these fields, so they must not change. */
export function itemOf(sender: SenderDefinition, delivery: Delivery, request: N8nRequest): IDataObject {
  return {
    event: (delivery.event as IDataObject | undefined) ?? null,
    type: delivery.type ?? null,
    id: delivery.id ?? null,
    timestamp: delivery.timestamp?.toISOString() ?? null,
    tenant: delivery.tenant ?? null,
    keyIndex: delivery.key.index,
    signed: { ...delivery.signed },
    headers: headersForFlow(sender, delivery),
    params: request.params,
    query: queryForFlow(sender, request.query),
  };
}
