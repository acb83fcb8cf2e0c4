import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { HOUR } from "../../shared/time.js";

/** An event from AfterShip. */
export interface AftershipEvent extends Fields {
  event: string;
  event_id: string;
  ts: number;
  msg: Fields;
}

/** The webhooks of AfterShip Tracking. */
export const aftership: Sender<AftershipEvent, "event"> = definePreset({
  name: "aftership",
  title: "AfterShip",
  keyHint: "in the Tracking app's webhook settings, as the webhook secret",
  signature: { header: "aftership-hmac-sha256", encoding: "base64" },
  id: { field: "event_id" },
  type: { field: "event" },
  retryPeriod: 69 * HOUR,
});
