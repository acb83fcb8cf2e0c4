import { definePreset, timestamps } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";

/** The envelope of a Knock event. */
export interface KnockEvent extends Fields {
  type: string;
  created_at: string;
  data: Fields;
  event_data?: Fields | null;
}

/** Knock's outbound webhooks. */
export const knock: Sender<KnockEvent, "type"> = definePreset({
  name: "knock",
  title: "Knock",
  keyHint: "on the webhook's page in the dashboard, as its secret key",
  signature: { header: "x-knock-signature", prefix: "s=", encoding: "base64" },
  timestamp: { header: "x-knock-signature", prefix: "t=", format: "milliseconds" },
  content: "{timestamp}.{body}",
  type: { field: "type" },
  fingerprint: bodyIf(has("created_at")),
  retries: true,
  plugs: [timestamps],
});
