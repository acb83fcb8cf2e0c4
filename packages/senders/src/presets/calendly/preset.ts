import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";
import { DAY } from "../../shared/time.js";
import { timestampedScheme } from "../../shared/timestamped-scheme.js";

/** The envelope of a Calendly event. */
export interface CalendlyEvent extends Fields {
  event: string;
  created_at: string;
  created_by: string;
  payload: Fields;
}

/** Calendly's webhooks. */
export const calendly: Sender<CalendlyEvent, "event"> = definePreset({
  name: "calendly",
  title: "Calendly",
  keyHint:
    "in the request that created the subscription, as signing_key; for an OAuth app, in what Calendly showed once when you created the app",
  ...timestampedScheme("calendly-webhook-signature"),
  unsignedHint: "Calendly signs only when the subscription has a signing key.",
  type: { field: "event" },
  fingerprint: bodyIf(has("created_at")),
  disablesEndpoint: true,
  retryPeriod: DAY,
  // It is not confirmed that a retry is signed afresh.
  retriesKeepTimestamp: true,
});
