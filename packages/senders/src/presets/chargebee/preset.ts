import { definePreset, tokens, unsignedBodies } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import { basicAuth } from "../../plugs/basic-auth.js";
import type { Fields } from "../../shared/fields.js";
import { DAY, HOUR } from "../../shared/time.js";

/** An event from Chargebee. */
export interface ChargebeeEvent extends Fields {
  id: string;
  event_type: string;
  occurred_at: number;
  content: Fields;
}

/** Chargebee's webhooks. The secret is `user:password`, and nothing is signed. */
export const chargebee: Sender<ChargebeeEvent, "event_type"> = definePreset({
  name: "chargebee",
  title: "Chargebee",
  keyHint:
    "in Settings > Configure Chargebee > API Keys and Webhooks, under basic authentication, as the user name and password joined by a colon",
  ...basicAuth,
  unsignedHint: "Chargebee sends it only when the webhook is protected with basic authentication.",
  id: { field: "id" },
  type: { field: "event_type" },
  retryPeriod: 3 * DAY + 7 * HOUR,
  plugs: [tokens, unsignedBodies],
});
