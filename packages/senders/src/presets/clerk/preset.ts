import { definePreset } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { svixScheme } from "../../shared/standard-scheme.js";

/** The envelope of a Clerk event. */
export interface ClerkEvent extends Fields {
  type: string;
  object: "event";
  data: Fields & { id?: string };
}

// biome-ignore format: several to a line
const EVENT_TYPES = [
  "organization.created", "organization.deleted", "organization.updated", "organizationMembership.created",
  "organizationMembership.deleted", "organizationMembership.updated", "session.created", "session.ended",
  "user.created", "user.deleted", "user.updated",
];

/** Clerk's webhooks. */
export const clerk: Sender<ClerkEvent, "type"> & Always<"id"> = definePreset({
  name: "clerk",
  title: "Clerk",
  keyHint: "in the Clerk Dashboard under Webhooks, as the endpoint's Signing Secret",
  ...svixScheme(["sk_", "pk_"]),
  eventTypes: EVENT_TYPES,
});
