import { batches, definePreset, handshakes, signedValues, tokens, unsignedBodies } from "@hookvet/core/internal";
import { reply, type Sender, textAt } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { RETRY_MENDABLE } from "../../shared/statuses.js";
import { DAY } from "../../shared/time.js";

/** One event in Event Grid's own schema. */
export interface AzureEventGridEvent extends Fields {
  id: string;
  topic: string;
  subject: string;
  eventType: string;
  eventTime: string;
  data: unknown;
}

/** Azure Event Grid, with its own schema. Add `?token=…` to the endpoint's URL, and give that as the secret. */
export const azureEventGrid: Sender<AzureEventGridEvent[]> = definePreset({
  name: "azure-event-grid",
  title: "Azure Event Grid",
  keyHint: "in the subscription's endpoint URL, to which you add ?token=…",
  algorithm: "token",
  signature: { query: "token" },
  batch: "",
  id: { field: "id" },
  // A custom topic's publisher chooses the id.
  idScope: ["body"],
  type: { field: "eventType" },
  timeout: 30,
  retryPeriod: DAY,
  statuses: RETRY_MENDABLE,
  handshake({ header, payload }) {
    if (header("aeg-event-type") !== "SubscriptionValidation") return undefined;
    const validationResponse = textAt(payload, "0.data.validationCode");
    return validationResponse ? reply(200, { validationResponse }) : undefined;
  },
  plugs: [batches, signedValues, tokens, unsignedBodies, handshakes],
});
