import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";
import { RETRY_MENDABLE } from "../../shared/statuses.js";

/** An event from ClickUp. */
export interface ClickupEvent extends Fields {
  event: string;
  webhook_id: string;
  task_id?: string;
  history_items?: (Fields & { id: string })[];
}

/** ClickUp's webhooks. */
export const clickup: Sender<ClickupEvent, "event"> = definePreset({
  name: "clickup",
  title: "ClickUp",
  keyHint: "in the reply that created the webhook, as webhook.secret",
  signature: { header: "x-signature" },
  fingerprint: bodyIf(has("history_items.*.id")),
  type: { field: "event" },
  repeats: "A repeat runs again unless it holds a history item.",
  timeout: 7,
  retries: true,
  disablesEndpoint: true,
  // One 401 suspends the webhook.
  statuses: RETRY_MENDABLE,
});
