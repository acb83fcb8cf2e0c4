import { definePreset, tokens, unsignedBodies } from "@hookvet/core/internal";
import { type Sender, textAt } from "@hookvet/core/preset";
import { basicAuth } from "../../plugs/basic-auth.js";
import type { Fields } from "../../shared/fields.js";
import { has } from "../../shared/fingerprints.js";

/** An event from Pipedrive. */
export interface PipedriveEvent extends Fields {
  meta: Fields & { action: string; entity?: string; id: string | number; version?: string };
  data?: Fields | null;
  previous?: Fields | null;
}

function typeOf(payload: unknown): string | undefined {
  const [action, entity] = ["meta.action", "meta.entity"].map((path) => textAt(payload, path));
  return action && entity ? `${action}.${entity}` : textAt(payload, "event");
}

/** Pipedrive's webhooks. The secret is `user:password`, and nothing is signed. */
export const pipedrive: Sender<PipedriveEvent> = definePreset({
  name: "pipedrive",
  title: "Pipedrive",
  keyHint: "in Tools and apps > Webhooks, under HTTP Auth, as the user name and password joined by a colon",
  ...basicAuth,
  unsignedHint: "Pipedrive sends it only when the webhook has an HTTP Auth user name and password.",
  // In version 1, meta.id is that of the deal or person, which many events share.
  fingerprint: ({ payload }) => (has("meta.entity_id")(payload) ? textAt(payload, "meta.id") : undefined),
  type: typeOf,
  repeats: "A repeat from a version 1 webhook runs again, because only version 2 has an event id.",
  timeout: 10,
  retryPeriod: 183,
  disablesEndpoint: true,
  plugs: [tokens, unsignedBodies],
});
