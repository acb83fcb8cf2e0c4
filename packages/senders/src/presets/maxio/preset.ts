import { definePreset, forms } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";

/** The form's fields. Nested names stay as they were sent, as in `payload[subscription][id]`. */
export interface MaxioEvent extends Fields {
  id?: string;
  event: string;
}

/** The webhooks of Maxio Advanced Billing, which was called Chargify. */
export const maxio: Sender<MaxioEvent, "event"> = definePreset({
  name: "maxio",
  title: "Maxio Advanced Billing",
  keyHint: "in the site's settings, as its shared key",
  signature: { header: "x-chargify-webhook-signature-hmac-sha-256" },
  form: true,
  id: { field: "id" },
  type: { field: "event" },
  timeout: 15,
  retries: true,
  disablesEndpoint: true,
  plugs: [forms],
});
