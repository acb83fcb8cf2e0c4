import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { DAY } from "../../shared/time.js";

/** A Nuvemshop event. */
export interface NuvemshopEvent extends Fields {
  store_id: number;
  /** Requests about personal data have none. */
  event?: string;
  /** The order, product or other resource, and not the event. */
  id?: number;
}

/** The webhooks of Nuvemshop, which is Tiendanube outside Brazil. */
export const nuvemshop: Sender<NuvemshopEvent> = definePreset({
  name: "nuvemshop",
  title: "Nuvemshop",
  keyHint: "in the partner portal, as the app's client secret",
  signature: { header: "x-linkedstore-hmac-sha256" },
  type: { field: "event" },
  repeats: "A repeat runs again, because two updates to one resource have the same body.",
  timeout: 40,
  retryPeriod: 2 * DAY,
});
