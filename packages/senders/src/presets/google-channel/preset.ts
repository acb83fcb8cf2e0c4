import { definePreset, handshakes, tokens, unsignedBodies } from "@hookvet/core/internal";
import { type Message, reply, type Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { RETRY_MENDABLE } from "../../shared/statuses.js";

/** A notice that a watched resource has changed. It is made from the request's headers. */
export interface GoogleChannelEvent extends Fields {
  channelId: string;
  resourceId: string;
  resourceUri: string;
  resourceState: string;
  /** For a Drive file, what has changed, such as `content,properties`. */
  changed?: string;
  /** Most notices have none. */
  body?: Fields;
}

const STATE = "x-goog-resource-state";

function noticeIn(message: Message): unknown {
  const { header } = message;
  return {
    channelId: header("x-goog-channel-id"),
    resourceId: header("x-goog-resource-id"),
    resourceUri: header("x-goog-resource-uri"),
    resourceState: header(STATE),
    changed: header("x-goog-changed"),
    body: message.body.length > 0 ? message.payload : undefined,
  };
}

/** The push channels of Google Drive, Calendar and the Admin SDK. The request carries the secret and nothing is signed. */
export const googleChannel: Sender<GoogleChannelEvent> = definePreset({
  name: "google-channel",
  title: "Google Drive and Calendar",
  keyHint: "in the watch call that opened the channel, as token",
  algorithm: "token",
  signature: { header: "x-goog-channel-token" },
  unsignedHint: "Google sends it only when the channel was opened with a token.",
  event: noticeIn,
  id: { header: "x-goog-message-number" },
  // Each channel counts its own messages, and one that is opened again under its old id starts afresh.
  idScope: [{ header: "x-goog-channel-id" }, { header: "x-goog-resource-id" }, { header: "x-goog-channel-expiration" }],
  type: { header: STATE },
  retries: true,
  statuses: RETRY_MENDABLE,
  handshake: ({ header }) => (header(STATE) === "sync" ? reply(200) : undefined),
  plugs: [tokens, unsignedBodies, handshakes],
});
