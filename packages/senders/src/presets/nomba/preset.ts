import { conditions, definePreset, pins, signedValues, timestamps, unsignedBodies } from "@hookvet/core/internal";
import { type Always, type Sender, textAt } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { checkJoinedFields } from "../../shared/joined-fields.js";
import { MINUTE } from "../../shared/time.js";

/** The envelope of a Nomba event. Only the fields named here are signed: amounts and the customer are not. */
export interface NombaEvent extends Fields {
  event_type: string;
  requestId: string;
  data: Fields & {
    merchant?: Fields & { userId?: string; walletId?: string };
    transaction?: Fields & { transactionId?: string; type?: string; time?: string; responseCode?: string | null };
  };
}

const TIME = "data.transaction.time";
const RESPONSE_CODE = "data.transaction.responseCode";
const PLAIN_FIELDS = [
  "event_type",
  "requestId",
  "data.merchant.userId",
  "data.merchant.walletId",
  "data.transaction.transactionId",
  "data.transaction.type",
  TIME,
];

/** Nomba's webhooks. The amount is not signed, so the first body per signature is pinned. */
export const nomba: Sender<NombaEvent, "event_type"> & Always<"id"> = definePreset({
  name: "nomba",
  title: "Nomba",
  keyHint: "in Developer > Webhook Setup, as the signature key that you chose",
  signature: { header: ["nomba-signature", "nomba-sig-value"], encoding: "base64" },
  timestamp: { header: "nomba-timestamp", format: "rfc3339" },
  content: `${PLAIN_FIELDS.map((path) => `{field:${path}}`).join(":")}:{responseCode}:{timestamp}`,
  parts: { responseCode: ({ payload }) => textAt(payload, RESPONSE_CODE)?.replace(/^null$/, "") ?? "" },
  covers: ["id", "type"],
  check: ({ payload }) => checkJoinedFields(payload, [...PLAIN_FIELDS, RESPONSE_CODE], TIME),
  id: { field: "requestId" },
  // Nomba does not say that a payment and its reversal have different request ids.
  idScope: [{ field: "event_type" }],
  type: { field: "event_type" },
  pin: "signature",
  retryPeriod: 95 * MINUTE,
  retriesKeepTimestamp: true,
  plugs: [timestamps, signedValues, conditions, unsignedBodies, pins],
});
