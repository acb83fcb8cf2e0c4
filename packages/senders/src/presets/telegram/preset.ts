import { definePreset, tokens, unsignedBodies } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { DAY } from "../../shared/time.js";

/** An update. It has one field besides its id. */
export interface TelegramEvent extends Fields {
  update_id: number;
  message?: Fields;
  callback_query?: Fields;
}

/** Telegram bot updates. The request carries the secret and nothing is signed. The type is the update's kind, such as `message`. */
export const telegram: Sender<TelegramEvent> & Always<"id"> = definePreset({
  name: "telegram",
  title: "Telegram",
  keyHint: "in your setWebhook call, as secret_token (not the bot's token)",
  algorithm: "token",
  signature: { header: "x-telegram-bot-api-secret-token" },
  unsignedHint: "Telegram sends it only when setWebhook was given a secret_token.",
  id: { field: "update_id" },
  // Each bot counts its own updates, and bots may share a secret.
  idScope: ["key", "body"],
  type: (payload) => Object.keys(payload ?? {}).find((name) => name !== "update_id"),
  retryPeriod: DAY,
  plugs: [tokens, unsignedBodies],
});
