import { definePreset, handshakes } from "@hookvet/core/internal";
import { reply, type Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { MINUTE } from "../../shared/time.js";
import { parameterOf } from "../../shared/url.js";

/** The accounts that have changes to fetch from the API. */
export interface DropboxEvent extends Fields {
  list_folder?: { accounts: string[] };
  delta?: { users: number[] };
}

/** Dropbox's webhooks. Route GET too, for its challenge. */
export const dropbox: Sender<DropboxEvent> = definePreset({
  name: "dropbox",
  title: "Dropbox",
  keyHint: "in the App Console, as the App secret",
  signature: { header: "x-dropbox-signature" },
  repeats: "Every repeat runs again, because two different changes to one account give the same body.",
  timeout: 10,
  retryPeriod: 10 * MINUTE,
  unsignedHandshake({ method, url }) {
    const challenge = method === "GET" && parameterOf(url, "challenge");
    return challenge ? reply(200, challenge) : undefined;
  },
  plugs: [handshakes],
});
