import { decodeText, invalidBody } from "../request/json.js";
import type { Decoder, Form } from "../request/message.js";
import { utf8 } from "../util/bytes.js";
import type { Plug } from "./plug.js";

const FORM_TYPE = /^\s*application\/x-www-form-urlencoded\s*(;|,|$)/i;
const MAX_FORM_FIELDS = 10_000;

// A byte-order mark at the start of a field is a part of its value.
const fieldDecoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

const [PERCENT, PLUS, SPACE] = [0x25, 0x2b, 0x20];

function hexDigit(byte = 0): number {
  return Number.parseInt(String.fromCharCode(byte), 16);
}

/**
 * `URLSearchParams` will not do: it replaces bytes that are not UTF-8, and on Node it garbles text with a stray "%".
 * This decodes bytes in place, because millions of replacements in a string would take far more memory.
 */
function decodeField(text: string): string {
  if (!/[%+]/.test(text)) return text;
  const bytes = utf8(text);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    const escaped = byte === PERCENT ? hexDigit(bytes[at + 1]) * 16 + hexDigit(bytes[at + 2]) : Number.NaN;
    if (Number.isNaN(escaped)) bytes[length++] = byte === PLUS ? SPACE : byte;
    else {
      bytes[length++] = escaped;
      at += 2;
    }
  }
  try {
    return fieldDecoder.decode(bytes.subarray(0, length));
  } catch {
    throw invalidBody("not_utf8", "has a form field that is not UTF-8");
  }
}

export function parseForm(text: string): Form {
  // The content type is not signed, so signed JSON that quotes "&payload=…" could be replayed as a form.
  if (/^\s*[[{]/.test(text)) throw invalidBody("not_a_form", "is JSON, but its Content-Type says that it is a form");
  const pairs = text.split("&", MAX_FORM_FIELDS + 1);
  if (pairs.length > MAX_FORM_FIELDS) throw invalidBody("too_many_values", `has over ${MAX_FORM_FIELDS} form fields`);
  const fields = new Map<string, string | string[]>();
  for (const pair of pairs.filter(Boolean)) {
    const [rawName = ""] = pair.split("=", 1);
    const name = decodeField(rawName);
    const value = decodeField(pair.slice(rawName.length + 1));
    const earlier = fields.get(name);
    if (Array.isArray(earlier)) earlier.push(value);
    else fields.set(name, earlier === undefined ? value : [earlier, value]);
  }
  return Object.fromEntries(fields);
}

/** Reads bodies that are forms. */
export const forms: Plug = {
  appliesTo: ({ definition }) => !!definition.form,
  decoder(decoder, { form: jsonField, formats }) {
    const { payload: otherPayload } = decoder;
    Object.assign(decoder, {
      form({ header, body }) {
        if (!FORM_TYPE.test(header("content-type") ?? "")) return undefined;
        const text = decodeText(body);
        // The content type is not signed, so signed mail or XML that quotes "&name=…" could be replayed as a form.
        if (formats && /^\s*(--|<)/.test(text)) throw invalidBody("not_a_form", "is not the form that it says it is");
        return parseForm(text);
      },
      payload(message) {
        const { form } = message;
        const json = typeof jsonField === "string" ? form?.[jsonField] : undefined;
        return typeof json === "string" ? message.parseJson(json) : (form ?? otherPayload(message));
      },
    } satisfies Partial<Decoder>);
  },
};
