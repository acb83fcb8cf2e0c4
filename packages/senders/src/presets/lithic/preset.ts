import { definePreset } from "@hookvet/core/internal";
import { type Sender, textAt } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { standardScheme } from "../../shared/standard-scheme.js";

/** A Lithic event, or a request for a decision. */
export interface LithicEvent extends Fields {
  event_type?: string;
  token?: string;
}

/** Lithic's events, and its requests to authorise a payment. */
export const lithic: Sender<LithicEvent> = definePreset({
  name: "lithic",
  title: "Lithic",
  keyHint: "in the Dashboard, as the event subscription's secret (whsec_…)",
  ...standardScheme(),
  type: { field: "event_type" },
  // Authorisations and other requests for a decision are signed in the same way.
  answersInReply: ({ payload }) => /(^|_request)$/.test(textAt(payload, "event_type") ?? ""),
  retries: true,
});
