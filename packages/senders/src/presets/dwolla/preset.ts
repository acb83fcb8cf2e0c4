import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { DAY } from "../../shared/time.js";

/** An event from Dwolla. */
export interface DwollaEvent extends Fields {
  id: string;
  topic: string;
  resourceId: string;
  timestamp: string;
  _links: Fields;
}

/** Dwolla's webhooks. */
export const dwolla: Sender<DwollaEvent, "topic"> = definePreset({
  name: "dwolla",
  title: "Dwolla",
  keyHint: "in the call that created the webhook subscription, as secret",
  signature: { header: "x-request-signature-sha-256" },
  id: { field: "id" },
  type: { field: "topic" },
  timeout: 10,
  retryPeriod: 3 * DAY,
  disablesEndpoint: true,
});
