import { definePreset, retryCounts, signedValues, wrappedSignatures } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { HOUR } from "../../shared/time.js";

/** A Solidgate event, whose fields depend on its type. */
export interface SolidgateEvent extends Fields {
  order?: Fields & { order_id: string; status: string };
  callback_type?: string;
  /** Only API v2 has these. */
  event_id?: string;
  event_type?: string;
  data?: Fields;
}

/** Solidgate's webhooks. */
export const solidgate: Sender<SolidgateEvent> = definePreset({
  name: "solidgate",
  title: "Solidgate",
  keyHint: "in the Hub, as the channel's webhook secret key (wh_sk_…), or for API v2 as the endpoint's secret (wsec_…)",
  key: { wrongPrefixes: ["wh_pk_", "api_pk_", "api_sk_"] },
  algorithm: "hmac-sha512",
  // The header is base64 of the signature's hex digits.
  signature: { header: "signature", unwrap: (text) => atob(text), wrap: (digits) => btoa(digits) },
  // This header holds the public half of the key, wh_pk_….
  content: "{header:merchant}{body}{header:merchant}",
  // API v2 has a secret for each endpoint, and no public half.
  alternatives: [
    { algorithm: "hmac-sha256", signature: { header: "signature", encoding: "base64" }, content: "{body}" },
  ],
  id: { header: "solidgate-event-id" },
  type: { header: "solidgate-event-type" },
  timeout: 30,
  retry: { header: "solidgate-attempt" },
  retryPeriod: 56 * HOUR,
  prepare({ headers }) {
    headers.merchant ??= "wh_pk_test";
  },
  plugs: [retryCounts, signedValues, wrappedSignatures],
});
