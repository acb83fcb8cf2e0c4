import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";

/** An entry of LaunchDarkly's audit log. */
export interface LaunchdarklyEvent extends Fields {
  _id: string;
  kind: string;
  date: number;
  name?: string;
  accesses?: { action: string; resource: string }[];
}

/** LaunchDarkly's webhooks, each of which is an entry of the audit log. */
export const launchdarkly: Sender<LaunchdarklyEvent, "kind"> = definePreset({
  name: "launchdarkly",
  title: "LaunchDarkly",
  keyHint: "in the webhook's settings, as the secret under Sign this webhook",
  unsignedHint: "LaunchDarkly signs only if the webhook is set to be signed.",
  signature: { header: "x-ld-signature" },
  type: { field: "kind" },
  fingerprint: bodyIf(has("_id")),
  retries: true,
});
