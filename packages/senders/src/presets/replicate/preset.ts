import { definePreset } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { standardScheme } from "../../shared/standard-scheme.js";
import { MINUTE } from "../../shared/time.js";

/** A prediction or training, as it stands. */
export interface ReplicateEvent extends Fields {
  /** The prediction, which several deliveries share. */
  id: string;
  status: string;
  input?: Fields;
  output?: unknown;
  error?: unknown;
}

/** Replicate's prediction and training webhooks. The type is the prediction's status. */
export const replicate: Sender<ReplicateEvent, "status"> & Always<"id"> = definePreset({
  name: "replicate",
  title: "Replicate",
  keyHint: "in the reply to GET /v1/webhooks/default/secret",
  ...standardScheme(["r8_"]),
  type: { field: "status" },
  retryPeriod: MINUTE,
});
