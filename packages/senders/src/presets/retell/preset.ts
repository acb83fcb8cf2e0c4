import { definePreset, timestamps } from "@hookvet/core/internal";
import { type Sender, textAt } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has, isOneOf } from "../../shared/fingerprints.js";

/** A Retell event, or a call of a custom function. */
export interface RetellEvent extends Fields {
  /** A custom function's request has none. */
  event?: string;
  call?: Fields & { call_id: string };
}

/** Retell AI's webhooks and custom functions. */
export const retell: Sender<RetellEvent> = definePreset({
  name: "retell",
  title: "Retell AI",
  keyHint: "in the dashboard under API Keys, as the key that has the webhook badge",
  signature: { header: "x-retell-signature", prefix: "d=" },
  timestamp: { header: "x-retell-signature", prefix: "v=", format: "milliseconds" },
  content: "{body}{timestamp}",
  type: { field: "event" },
  fingerprint: bodyIf(has("call.call_id"), isOneOf("event", ["call_started", "call_ended", "call_analyzed"])),
  repeats: "A retry that is signed afresh runs again, unless it reports a call's start, end or analysis.",
  eventTypes: ["call_analyzed", "call_ended", "call_inbound", "call_started"],
  // Custom functions name no event. They and inbound calls wait for the answer.
  answersInReply: ({ payload }) => textAt(payload, "event")?.endsWith("_inbound") ?? true,
  timeout: 10,
  retries: true,
  plugs: [timestamps],
});
