import { definePreset, timestamps } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { DAY } from "../../shared/time.js";

/** The envelope of a Metronome event. */
export interface MetronomeEvent extends Fields {
  id: string;
  type: string;
  properties?: Fields;
}

/** Metronome's billing webhooks. */
export const metronome: Sender<MetronomeEvent, "type"> = definePreset({
  name: "metronome",
  title: "Metronome",
  keyHint: "in the webhook's settings, as its secret key",
  signature: { header: "metronome-webhook-signature" },
  timestamp: { header: "x-metronome-date", format: "http-date" },
  content: "{timestamp}\n{body}",
  id: { field: "id" },
  type: { field: "type" },
  retryPeriod: 2 * DAY,
  plugs: [timestamps],
});
