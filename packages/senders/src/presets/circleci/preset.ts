import { definePreset } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";

/** The envelope of a CircleCI event. */
export interface CircleCIEvent extends Fields {
  id: string;
  type: string;
  happened_at: string;
  project: Fields;
  pipeline: Fields;
  workflow: Fields;
  job?: Fields;
}

/** CircleCI's outbound webhooks. */
export const circleci: Sender<CircleCIEvent, "type"> & Always<"id"> = definePreset({
  name: "circleci",
  title: "CircleCI",
  keyHint: "in Project Settings > Webhooks, as the secret token that you chose",
  signature: { header: "circleci-signature", prefix: "v1=" },
  unsignedHint: "CircleCI signs only when the webhook has a secret token.",
  id: { field: "id" },
  type: { field: "type" },
  timeout: 10,
  retries: true,
});
