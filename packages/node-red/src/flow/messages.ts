import { Buffer } from "node:buffer";
import type { Delivery, Rejection } from "@hookvet/core";
import { holdsSecret } from "@hookvet/core/internal";
import { envelopeOf, headersForFlow, queryForFlow } from "@hookvet/front-end";
import type { Request } from "express";
import type { Config } from "../config/read-config.js";
import type { FlowMessage } from "../host.js";

/** What is known of a request besides its envelope. For an event from the inbox, that is only the path's parameters. */
export interface Origin {
  readonly params: object;
  readonly ip?: string | undefined;
  readonly query?: object;
}

/** The message for the first output. */
export function eventMessage({ sender, secret }: Config["options"], delivery: Delivery, origin: Origin): FlowMessage {
  const { params, ip } = origin;
  // Some senders put the secret itself in the query.
  const isShown = ([, value]: [string, unknown]) =>
    ![value].flat().some((each) => typeof each === "string" && holdsSecret(each, secret ?? []));
  const query = Object.fromEntries(Object.entries(origin.query ?? {}).filter(isShown));
  const { event, type, id, timestamp, tenant, retry, signed, key, rawBody } = delivery;
  const { method } = envelopeOf(delivery).request;
  const headers = headersForFlow(sender.definition, delivery);
  const bytes = Buffer.from(rawBody.buffer, rawBody.byteOffset, rawBody.length);
  return {
    topic: type,
    payload: event,
    webhook: { id, timestamp, tenant, retry, signed, keyIndex: key.index, rawBody: bytes },
    req: { method, ip, params, query: queryForFlow(sender.definition, query), headers },
  };
}

/** The message for the second output. It has no body, headers or query, which anyone may have written. */
export function refusalMessage(rejection: Rejection, req: Request): object {
  return { topic: rejection.reason, payload: rejection, req: { method: req.method, ip: req.ip } };
}
