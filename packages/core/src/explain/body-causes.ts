import { concat, decodeBytes, utf8 } from "../util/bytes.js";
import type { Hypothesis, Trial } from "./hypothesis.js";
import { jsonForms } from "./json-forms.js";

const BOM = "\ufeff";
const FIX = "Find the proxy, parser or editor that does it, and verify the bytes as they were sent.";

type Undo = readonly [{ body: Uint8Array }, string];

const changed = (text: string, how: string): Undo => [{ body: utf8(text) }, `Your key is right. ${how} ${FIX}`];
const withoutFinalNewline = (text: string) => text.replace(/\r?\n$/, "");

/** Unlike the receiver, this accepts bad UTF-8 and keeps a byte-order mark. A wrong guess simply fails to match. */
const textOf = (body: Uint8Array) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(body);

// Each of these makes one changed body at a time, because a body may come from anyone.

function* finalNewlines(body: Uint8Array): Iterable<Undo> {
  const text = textOf(body);
  if (text.endsWith("\n")) yield changed(withoutFinalNewline(text), "A final newline was added to the body.");
  for (const end of ["\n", "\r\n"]) yield changed(text + end, "The body's final newline was removed.");
}

function* lineEnds(body: Uint8Array): Iterable<Undo> {
  const text = textOf(body);
  if (!text.includes("\n")) return;
  for (const form of new Set([text, withoutFinalNewline(text), `${text}\n`])) {
    yield changed(form.replaceAll("\r\n", "\n"), "The body's line ends were changed from LF to CRLF.");
    yield changed(form.replace(/\r?\n/g, "\r\n"), "The body's line ends were changed from CRLF to LF.");
  }
}

function* byteOrderMarks(body: Uint8Array): Iterable<Undo> {
  const text = textOf(body);
  if (text.startsWith(BOM)) yield changed(text.slice(1), "A byte-order mark was added to the body.");
  else
    yield [
      { body: concat([BOM, body]) },
      `The body's byte-order mark was dropped, as decoding it to text does. ${FIX}`,
    ];
}

function* fromBase64(body: Uint8Array): Iterable<Undo> {
  const inner = decodeBytes(textOf(body).replace(/\s/g, ""), "base64");
  if (inner) yield [{ body: inner }, "The body is still in base64, as a gateway hands it over. Decode it first."];
}

function* reserialised(body: Uint8Array): Iterable<Undo> {
  for (const [form, description] of jsonForms(textOf(body))) {
    for (const end of ["", "\n"])
      yield changed(form + end, `The JSON was parsed and written again: the sender signed it with ${description}.`);
  }
}

export function bodyHypotheses({ body }: Trial): Hypothesis[] {
  return [
    { cause: "final_newline", label: "a final newline", undo: finalNewlines(body) },
    { cause: "line_ends", label: "line ends", undo: lineEnds(body) },
    { cause: "byte_order_mark", label: "a byte-order mark", undo: byteOrderMarks(body) },
    { cause: "body_base64", label: "a body in base64", undo: fromBase64(body) },
    { cause: "json_reserialised", label: "JSON respaced or re-escaped", undo: reserialised(body) },
  ];
}
