import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";

/** The envelope of a Modern Treasury event. */
export interface ModernTreasuryEvent extends Fields {
  event: string;
  data: Fields & { id: string; object: string };
}

/** Modern Treasury's webhooks. The type is the topic, and the body's `event` says what happened. */
export const modernTreasury: Sender<ModernTreasuryEvent> = definePreset({
  name: "modern-treasury",
  title: "Modern Treasury",
  keyHint: "under Developers > Webhooks, as the endpoint's webhook key",
  signature: { header: "x-signature" },
  id: { header: "x-webhook-id" },
  type: { header: "x-topic" },
  timeout: 5,
  retries: true,
});
