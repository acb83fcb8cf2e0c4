import { definePreset } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { svixScheme } from "../../shared/standard-scheme.js";

/** The envelope of a Resend event. */
export interface ResendEvent extends Fields {
  type: string;
  created_at: string;
  data: Fields;
}

// biome-ignore format: several to a line
const EVENT_TYPES = [
  "email.bounced", "email.clicked", "email.complained", "email.delivered", "email.delivery_delayed", "email.failed",
  "email.opened", "email.received", "email.sent",
];

/** Resend's webhooks. */
export const resend: Sender<ResendEvent, "type"> & Always<"id"> = definePreset({
  name: "resend",
  title: "Resend",
  keyHint: "at resend.com/webhooks, as the webhook's Signing Secret",
  ...svixScheme(["re_"]),
  eventTypes: EVENT_TYPES,
});
