import { isUtf8 } from "node:buffer";
import type { AnySender } from "@hookvet/core";
import { mediaTypeOf } from "@hookvet/core/internal";

const formatFor = ({ definition }: AnySender, contentType = "application/json") =>
  definition.formats?.find((format) => format.accepts(mediaTypeOf(contentType)));

/** The content type of a body file, if it is in one of the sender's formats other than JSON. */
export function contentTypeOf(sender: AnySender, body: Buffer): string | undefined {
  const start = body.toString("latin1", 0, 1024);
  const boundary = /^--([^"\r\n]+)\r\n/.exec(start)?.[1];
  const guess = boundary ? `multipart/form-data; boundary="${boundary}"` : /^\s*</.test(start) && "text/xml";
  if (guess && formatFor(sender, guess)) return guess;
  return sender.definition.form && /^[^\s{[<]+=/.test(start) ? "application/x-www-form-urlencoded" : undefined;
}

/** Says what a receiver is likely to object to in a body file. */
export function flawIn(body: Buffer, isJson: boolean): string | undefined {
  if (body.length === 0) return "is empty";
  if (!isUtf8(body) || body.includes(0)) return "is not UTF-8 text";
  try {
    if (isJson) JSON.parse(new TextDecoder().decode(body));
    return undefined;
  } catch {
    return "is not valid JSON";
  }
}

/** Whether `sign` can write a field into a body that has these headers. It cannot into XML. */
export function isEditable(sender: AnySender, headers: Record<string, string>): boolean {
  const format = formatFor(sender, headers["content-type"]);
  return !format || !!format.withField;
}
