import { definePreset, handshakes } from "@hookvet/core/internal";
import { reply, type Sender, textAt } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";
import { RETRY_MENDABLE } from "../../shared/statuses.js";

/** An event from Ashby. */
export interface AshbyEvent extends Fields {
  action: string;
  webhookActionId?: string;
  data: Fields;
}

/** Ashby's webhooks. */
export const ashby: Sender<AshbyEvent, "action"> = definePreset({
  name: "ashby",
  title: "Ashby",
  keyHint: "in Admin > Integrations > Webhooks, as the Secret Token",
  signature: { header: "ashby-signature", prefix: "sha256=" },
  unsignedHint: "Ashby signs only when the webhook has a secret token.",
  // Not an id: one action can set off several webhooks.
  fingerprint: bodyIf(has("webhookActionId")),
  type: { field: "action" },
  retries: true,
  statuses: RETRY_MENDABLE,
  handshake: ({ payload }) => (textAt(payload, "action") === "ping" ? reply(200) : undefined),
  plugs: [handshakes],
});
