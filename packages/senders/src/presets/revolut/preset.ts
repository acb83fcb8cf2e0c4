import { definePreset, timestamps } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";
import { MINUTE } from "../../shared/time.js";

/** An event from Revolut. */
export interface RevolutEvent extends Fields {
  event: string;
  /** From the Merchant API. */
  order_id?: string;
  /** From the Business API. */
  timestamp?: string;
  data?: Fields;
}

/** The webhooks of Revolut's Merchant and Business APIs. */
export const revolut: Sender<RevolutEvent, "event"> = definePreset({
  name: "revolut",
  title: "Revolut",
  keyHint: "in the reply that created the webhook, as signing_secret (wsk_…)",
  key: { wrongPrefixes: ["sk_", "pk_"] },
  signature: { header: "revolut-signature", prefix: "v1=" },
  timestamp: { header: "revolut-request-timestamp", format: "milliseconds" },
  content: "v1.{timestamp}.{body}",
  fingerprint: bodyIf(has("timestamp")),
  type: { field: "event" },
  repeats: "A retry from the Merchant API runs again, because its events hold no id or time.",
  retryPeriod: 30 * MINUTE,
  plugs: [timestamps],
});
