import { definePreset, forms } from "@hookvet/core/internal";
import { decodeText, type Message, parseJson, type Sender, textAt } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";

/** The envelope of a Cal.com event, unless a custom template shapes it. */
export interface CalComEvent extends Fields {
  triggerEvent: string;
  createdAt?: string;
  payload?: Fields;
}

/** Cal.com labels a body a form if its template is not JSON until it is filled in, as with `{"n":{{length}} }`. */
function eventOf(message: Message): unknown {
  const text = decodeText(message.body);
  return /^\s*[[{]/.test(text) ? parseJson(text) : message.payload;
}

/** Cal.com's webhooks, as JSON or a form. */
export const calCom: Sender<CalComEvent, "triggerEvent"> = definePreset({
  name: "cal-com",
  title: "Cal.com",
  keyHint: "in Settings > Developer > Webhooks, as the Secret that you chose",
  signature: { header: "x-cal-signature-256" },
  form: true,
  event: eventOf,
  type: { field: "triggerEvent" },
  fingerprint: (message) => (textAt(eventOf(message), "createdAt") ? message.body : undefined),
  repeats: "A repeat runs again if a custom template leaves out createdAt.",
  plugs: [forms],
});
