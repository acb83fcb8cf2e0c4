import { definePreset, summaries } from "@hookvet/core/internal";
import { type Always, type Message, type Sender, textAt, valueAt } from "@hookvet/core/preset";
import { alertSchema, type MicroB2BAlert } from "./schema.js";

export type { MicroB2BAlert, MicroB2BHeldBackAlert } from "./schema.js";
export { alertSchema as microb2bSchema };

/** A summary has the code of its most urgent alert, and lists the first 20 of those that the rate limit held back. */
function heldBackAlerts({ payload }: Message) {
  const alerts = valueAt(payload, "group.alerts");
  if (!Array.isArray(alerts)) return undefined;
  const types = alerts.flatMap((alert) => textAt(alert, "code") ?? []);
  return { types, unlisted: Number(textAt(payload, "group.count")) - alerts.length };
}

/** MicroB2B's notification webhooks, in the Generic JSON format. */
export const microb2b: Sender<MicroB2BAlert, "code"> & Always<"id"> = definePreset({
  name: "microb2b",
  title: "MicroB2B",
  keyHint: "in Plugins > Webhook Notifiers, as the notifier's Signing Secret",
  unsignedHint: "MicroB2B signs only the Generic JSON format, and only when the notifier has a Signing Secret.",
  signature: { header: "x-microb2b-signature", prefix: "v1=" },
  timestamp: { header: "x-microb2b-signature", prefix: "t=" },
  content: "{timestamp}.{body}",
  id: { join: ["notifier", "id"] },
  type: { field: "code" },
  schema: alertSchema,
  summarises: heldBackAlerts,
  plugs: [summaries],
});
