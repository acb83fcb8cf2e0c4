import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { standardScheme } from "../../shared/standard-scheme.js";
import { DAY } from "../../shared/time.js";

/** An event from BigCommerce. */
export interface BigcommerceEvent extends Fields {
  scope: string;
  store_id: string;
  producer: string;
  created_at: number;
  hash: string;
  data: Fields;
}

/** BigCommerce's webhooks. */
export const bigcommerce: Sender<BigcommerceEvent, "scope"> = definePreset({
  name: "bigcommerce",
  title: "BigCommerce",
  keyHint: "with the app or API account that created the webhook, as its client secret (not the access token)",
  ...standardScheme(),
  // Unlike other Standard Webhooks secrets, this one is not decoded.
  key: { encoding: "utf8" },
  type: { field: "scope" },
  retryPeriod: 2 * DAY,
  disablesEndpoint: true,
});
