import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";

/** A build or a submission that has ended. */
export interface ExpoEvent extends Fields {
  id: string;
  status: string;
  platform: string;
  appId: string;
  updatedAt: string;
}

/** The webhooks of EAS Build and EAS Submit. */
export const expo: Sender<ExpoEvent, "status"> = definePreset({
  name: "expo",
  title: "Expo EAS",
  keyHint: "in your `eas webhook:create` command, as the secret",
  algorithm: "hmac-sha1",
  signature: { header: "expo-signature", prefix: "sha1=" },
  fingerprint: bodyIf(has("id")),
  eventTypes: ["canceled", "errored", "finished"],
  type: { field: "status" },
  retries: true,
});
