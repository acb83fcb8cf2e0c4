import { definePreset } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { DAY } from "../../shared/time.js";

/** The envelope of a Coinbase Commerce event. */
export interface CoinbaseCommerceEvent extends Fields {
  attempt_number?: number;
  event: Fields & { id: string; type: string; created_at: string; data: Fields };
}

/** Coinbase Commerce's webhooks. */
export const coinbaseCommerce: Sender<CoinbaseCommerceEvent> & Always<"id"> = definePreset({
  name: "coinbase-commerce",
  title: "Coinbase Commerce",
  keyHint: "in Settings, as the webhooks' shared secret",
  signature: { header: "x-cc-webhook-signature" },
  id: { field: "event.id" },
  type: { field: "event.type" },
  retryPeriod: 3 * DAY,
});
