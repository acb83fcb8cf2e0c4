import type { AnySender } from "@hookvet/core";
import { schemesOf } from "@hookvet/core/internal";
import { parseCapture } from "./capture/parse.js";

/** How a capture or a HAR file starts. */
const SAVED = /^\W*("hookvetCapture"|"log"\s*:\s*\{\s*"(version"\s*:\s*"1\.\d"|entries"|creator"))/;

/** Headers to drop from a capture: those of its connection, and its old signature and timestamp. */
function staleHeaders({ definition }: AnySender): string[] {
  const signing = schemesOf(definition).flatMap(({ signatureHeaders, definition: { timestamp } }) => [
    ...signatureHeaders,
    ...(timestamp && "header" in timestamp ? [timestamp.header].flat() : []),
  ]);
  return [
    "host",
    "connection",
    "content-length",
    "transfer-encoding",
    "expect",
    ...signing.map((name) => name.toLowerCase()),
  ];
}

/** The body and headers in a HAR file or one from `listen --save`, to be signed afresh. Undefined for any other file. */
export function savedRequest(
  sender: AnySender,
  file: Buffer,
): { body: Uint8Array; headers: Record<string, string> } | undefined {
  if (!SAVED.test(file.toString("latin1", 0, 128))) return undefined;
  const { body, headers } = parseCapture(file).capture;
  const stale = staleHeaders(sender);
  return { body, headers: Object.fromEntries(Object.entries(headers).filter(([name]) => !stale.includes(name))) };
}
