import { definePreset, tokens, unsignedBodies } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { MINUTE } from "../../shared/time.js";

/** An event from RevenueCat. */
export interface RevenuecatEvent extends Fields {
  api_version: string;
  event: Fields & { id: string; type: string; app_user_id?: string };
}

/** RevenueCat's webhooks. The request carries the secret and nothing is signed. */
export const revenuecat: Sender<RevenuecatEvent> = definePreset({
  name: "revenuecat",
  title: "RevenueCat",
  keyHint: "in the project's Integrations > Webhooks, as the whole authorization header value",
  algorithm: "token",
  signature: { header: "authorization" },
  unsignedHint: "RevenueCat sends it only when the webhook has an authorization header value.",
  id: { field: "event.id" },
  type: { field: "event.type" },
  timeout: 60,
  retryPeriod: 155 * MINUTE,
  plugs: [tokens, unsignedBodies],
});
