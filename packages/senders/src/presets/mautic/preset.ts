import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";

/** Mautic's webhooks. The body has a list of events under each type's name. */
export const mautic: Sender<unknown> = definePreset({
  name: "mautic",
  title: "Mautic",
  keyHint: "in Settings > Webhooks, as the webhook's Secret",
  signature: { header: "webhook-signature", encoding: "base64" },
  repeats: "A repeat runs again, because the events have no ids and their times are in whole seconds.",
  timeout: 15,
  disablesEndpoint: true,
});
