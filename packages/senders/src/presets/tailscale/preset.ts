import { batches, definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";
import { DAY } from "../../shared/time.js";
import { timestampedScheme } from "../../shared/timestamped-scheme.js";

/** A batch of Tailscale events. */
export type TailscaleEvent = (Fields & {
  type: string;
  timestamp: string;
  tailnet: string;
  message: string;
  data?: Fields | null;
})[];

/** Tailscale's webhooks, which come in batches. */
export const tailscale: Sender<TailscaleEvent> = definePreset({
  name: "tailscale",
  title: "Tailscale",
  keyHint: "on the admin console's Webhooks page, where it is shown once (tskey-webhook-…)",
  key: { wrongPrefixes: ["tskey-api-", "tskey-auth-", "tskey-client-"] },
  ...timestampedScheme("tailscale-webhook-signature"),
  batch: "",
  type: { field: "type" },
  fingerprint: bodyIf(has("*.timestamp")),
  retryPeriod: DAY,
  // Tailscale signs the time of the event, and its first retry comes an hour later.
  retriesKeepTimestamp: true,
  plugs: [batches],
});
