import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";

/** The envelope of a Lago event. The object lies under the name that `object_type` gives. */
export interface LagoEvent extends Fields {
  webhook_type: string;
  object_type: string;
  organization_id?: string;
}

/** Lago's webhooks, for an endpoint whose signature is set to HMAC. */
export const lago: Sender<LagoEvent, "webhook_type"> = definePreset({
  name: "lago",
  title: "Lago",
  keyHint: "under Developers > Webhooks, as the HMAC signature token",
  signature: { header: "x-lago-signature", encoding: "base64" },
  id: { header: "x-lago-unique-key" },
  type: { field: "webhook_type" },
  timeout: 30,
  retries: true,
});
