import { definePreset, formats, forms } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import { text } from "../../plugs/text.js";

/** What Hookdeck's Event Gateway forwards: the first sender's JSON, form or text. */
export const hookdeck: Sender<unknown> = definePreset({
  name: "hookdeck",
  title: "Hookdeck",
  keyHint: "in the project's Settings > Secrets, as the signing secret",
  // The second header is sent while a secret is being replaced.
  signature: { header: ["x-hookdeck-signature", "x-hookdeck-signature-2"], encoding: "base64" },
  form: true,
  formats: [text],
  id: { header: "x-hookdeck-eventid" },
  plugs: [formats, forms],
});
