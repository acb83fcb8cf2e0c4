import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { DAY } from "../../shared/time.js";

/** An event, with the hook that asked for it. */
export interface AutodeskEvent extends Fields {
  resourceUrn: string;
  hook: Fields & { event: string };
  payload: Fields;
}

/** The webhooks of Autodesk Platform Services. */
export const autodesk: Sender<AutodeskEvent> = definePreset({
  name: "autodesk",
  title: "Autodesk Platform Services",
  keyHint: "in the call that set your secret token or created the hook, as token",
  algorithm: "hmac-sha1",
  signature: { header: "x-adsk-signature", prefix: "sha1hash=" },
  unsignedHint: "Autodesk signs only once you have set a secret token.",
  type: { field: "hook.event" },
  repeats: "A repeat runs again, because Autodesk says that its delivery id is only for its own tracing.",
  timeout: 6,
  retryPeriod: 2 * DAY,
  disablesEndpoint: true,
});
