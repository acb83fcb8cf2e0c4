import { conditions, definePreset, pins, signedTenants, timestamps, unsignedBodies } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import { type NombaSubEvent, nombasubEventTypes, nombasubSchema } from "./schema.js";

export type { NombaSubEnvelope, NombaSubEvent, NombaSubEventOf, NombaSubEventType } from "./schema.js";
export { nombasubEventTypes, nombasubSchema } from "./schema.js";

/** NombaSub's merchant webhooks. The signature covers four headers and not the body, so the first body per id is pinned. */
export const nombasub: Sender<NombaSubEvent, "eventType"> & Always<"id" | "tenant"> = definePreset({
  name: "nombasub",
  title: "NombaSub",
  keyHint: "in the reply that NombaSub gave when you set the webhook URL or rotated the secret",
  signature: { header: "x-nombasub-signature", encoding: "base64" },
  timestamp: { header: "x-nombasub-timestamp", format: "rfc3339" },
  id: { header: "x-nombasub-webhook-id", copy: "id" },
  type: { header: "x-nombasub-event", copy: "eventType" },
  tenant: { header: "x-nombasub-tenant-id", copy: "tenantId" },
  content: "{type}:{id}:{tenant}:{timestamp}",
  pin: "id",
  schema: nombasubSchema,
  eventTypes: nombasubEventTypes,
  // Three attempts, with no pause between them.
  retries: true,
  plugs: [timestamps, signedTenants, conditions, unsignedBodies, pins],
});
