import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";

/** A change in a video's status. */
export interface BunnyStreamEvent extends Fields {
  VideoLibraryId: number;
  VideoGuid: string;
  Status: number;
}

/** Bunny Stream's webhooks. */
export const bunnyStream: Sender<BunnyStreamEvent> = definePreset({
  name: "bunny-stream",
  title: "Bunny Stream",
  keyHint: "on the video library's API page, as the Read-Only API key",
  signature: { header: "x-bunnystream-signature" },
  type: { field: "Status" },
  repeats: "A repeat runs again, because nothing in the request tells it from a new event.",
});
