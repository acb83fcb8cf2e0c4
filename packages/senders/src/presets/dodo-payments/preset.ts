import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { standardScheme } from "../../shared/standard-scheme.js";
import { HOUR } from "../../shared/time.js";

/** An event from Dodo Payments. */
export interface DodoPaymentsEvent extends Fields {
  type: string;
  business_id: string;
  timestamp: string;
  data: Fields;
}

/** The webhooks of Dodo Payments. */
export const dodoPayments: Sender<DodoPaymentsEvent, "type"> = definePreset({
  name: "dodo-payments",
  title: "Dodo Payments",
  keyHint: "in Developer > Webhooks, as the endpoint's signing secret (whsec_…)",
  ...standardScheme(),
  type: { field: "type" },
  timeout: 15,
  retryPeriod: 28 * HOUR,
});
