// For senders whose body is decoded before its signature has passed, or is not signed at all. Anyone may have sent it.
import { damageTo } from "../admit/body.js";
import { invalidBody } from "../request/json.js";
import type { Decoder, Message } from "../request/message.js";
import type { Plug } from "./plug.js";

/** Tiny objects and arrays take twenty times their size in memory. */
const MAX_CONTAINERS = 100_000;
/** Before the signature has passed, these bound what a stranger can make the process parse. */
const MAX_EARLY_VALUES = 100_000;
const MAX_EARLY_LENGTH = 5 * 1024 * 1024;

/** Refuses JSON that holds more than `most` of these characters outside its strings. */
function requireFew(json: string, characters: string, most: number, what: string): void {
  if (json.length <= most) return;
  const marks = new RegExp(`["\\\\${characters}]`, "g");
  let [count, isInString] = [0, false];
  while (marks.test(json)) {
    const mark = json[marks.lastIndex - 1];
    if (mark === "\\") marks.lastIndex++;
    else if (mark === '"') isInString = !isInString;
    else if (!isInString && ++count > most) throw invalidBody("too_many_values", `has over ${most} ${what}`);
  }
}

function requireShort(length: number): void {
  if (length <= MAX_EARLY_LENGTH) return;
  throw invalidBody("too_long_to_check", `has over ${MAX_EARLY_LENGTH} bytes of JSON around its signature`);
}

function isWholeJson(message: Message): boolean {
  try {
    return !message.form && !message.format && message.payload !== undefined;
  } catch {
    return false;
  }
}

export const unsignedBodies: Plug = {
  appliesTo: ({ signed, definition, placeholders, headerValues }) =>
    !signed.body ||
    !!(definition.scheme || definition.keySource || "field" in definition.signature) ||
    placeholders.some(
      (name) => !/^(body|header:|query:|url$|method$|secret$)/.test(name) && !headerValues.includes(name as "id"),
    ),
  decoder(decoder) {
    const { json, payload } = decoder;
    Object.assign(decoder, {
      payload(message) {
        // Checked on the bytes, because even the text of a large body would be too much.
        if (message.verified === "nothing" && !message.form && !message.format) requireShort(message.body.length);
        return payload(message);
      },
      json(text, verified) {
        if (verified === "nothing") {
          requireShort(text.length);
          requireFew(text, "[{,", MAX_EARLY_VALUES, "values, objects and arrays");
        } else if (verified === "request") requireFew(text, "[{", MAX_CONTAINERS, "objects and arrays");
        return json(text, verified);
      },
    } satisfies Partial<Decoder>);
  },
  endpoint({ afterVerifying }) {
    // Cut JSON fails to parse, but a cut form or an empty body would pass.
    afterVerifying.push((request, { key, message }) => {
      const damage = key.scheme.signed.body || isWholeJson(message) ? undefined : damageTo(request);
      if (damage) throw damage;
    });
  },
};
