import { definePreset } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { standardScheme } from "../../shared/standard-scheme.js";
import { DAY } from "../../shared/time.js";

/** The envelope of an OpenAI event. */
export interface OpenAIEvent extends Fields {
  id: string;
  type: string;
  created_at: number;
  data: Fields & { id?: string };
}

const standard = standardScheme(["sk-"]);

// biome-ignore format: several to a line
const EVENT_TYPES = [
  "batch.cancelled", "batch.completed", "batch.expired", "batch.failed", "fine_tuning.job.failed",
  "fine_tuning.job.succeeded", "response.cancelled", "response.completed", "response.failed", "response.incomplete",
];

/** OpenAI's project webhooks. */
export const openai: Sender<OpenAIEvent, "type"> & Always<"id"> = definePreset({
  name: "openai",
  title: "OpenAI",
  keyHint: "in the project's Settings > Webhooks, as the endpoint's signing secret",
  ...standard,
  // As in OpenAI's SDK, a secret without the prefix is text, and the signature's version may be left out.
  key: { ...standard.key, derive: (text, decoded) => [/^(v1,)?whsec_/.test(text) ? decoded : text] },
  signature: { ...standard.signature, prefix: ["v1,", ""] },
  type: { field: "type" },
  eventTypes: EVENT_TYPES,
  retryPeriod: 3 * DAY,
});
