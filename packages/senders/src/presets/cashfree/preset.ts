import { definePreset, timestamps } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";
import { MINUTE } from "../../shared/time.js";

/** An event from Cashfree. */
export interface CashfreeEvent extends Fields {
  type: string;
  event_time: string;
  data: Fields;
}

/** The webhooks of Cashfree's payment gateway. */
export const cashfree: Sender<CashfreeEvent, "type"> = definePreset({
  name: "cashfree",
  title: "Cashfree",
  keyHint: "in Developers > API Keys, as the Secret Key",
  signature: { header: "x-webhook-signature", encoding: "base64" },
  timestamp: { header: "x-webhook-timestamp", format: "unix" },
  content: "{timestamp}{body}",
  fingerprint: bodyIf(has("data.payment.cf_payment_id", "data.refund.cf_refund_id")),
  type: { field: "type" },
  repeats: "A retry that is signed afresh runs again, unless it is about a payment or a refund.",
  retryPeriod: 42 * MINUTE,
  retriesKeepTimestamp: true,
  plugs: [timestamps],
});
