import { definePreset, tokens, unsignedBodies } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { DAY } from "../../shared/time.js";

/** A Xendit event. Older products, such as invoices, send the object with no envelope. */
export interface XenditEvent extends Fields {
  event?: string;
  /** In place of `event`, in the events of a xenPlatform account. */
  event_type?: string;
  data?: Fields;
  status?: string;
  external_id?: string;
}

/** Xendit's webhooks, which carry a token and sign nothing. */
export const xendit: Sender<XenditEvent> = definePreset({
  name: "xendit",
  title: "Xendit",
  keyHint: "in Settings > Webhooks, as the webhook verification token",
  key: { wrongPrefixes: ["xnd_"] },
  algorithm: "token",
  signature: { header: "x-callback-token" },
  id: { header: "webhook-id" },
  // Nothing published says that two events about one object must differ in the header.
  idScope: ["body"],
  type: { field: ["event", "event_type"] },
  timeout: 30,
  retryPeriod: DAY,
  plugs: [tokens, unsignedBodies],
});
