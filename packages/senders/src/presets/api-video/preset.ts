import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";

/** An event from api.video. */
export interface ApiVideoEvent extends Fields {
  type: string;
  emittedAt: string;
  videoId?: string;
  liveStreamId?: string;
}

/** api.video's webhooks. */
export const apiVideo: Sender<ApiVideoEvent, "type"> = definePreset({
  name: "api-video",
  title: "api.video",
  keyHint: "in the reply that created the webhook, as signatureSecret (sig_sec_…)",
  signature: { header: "x-api-video-signature" },
  fingerprint: bodyIf(has("emittedAt")),
  type: { field: "type" },
  retryPeriod: 9,
});
