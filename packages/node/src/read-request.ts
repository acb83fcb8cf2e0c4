import { Buffer } from "node:buffer";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers";
import { Refusal, type Upload } from "@hookvet/core/adapter";
import { readNodeStream } from "@hookvet/core/internal";

/** A request, or the stream that a host has put in its place. */
export interface BodyStream extends Readable {
  rawBody?: unknown;
  body?: unknown;
}

const asBuffer = (bytes: Uint8Array) =>
  Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Vercel's helpers read the body, and then play it again to listeners. A replay from memory ends within one turn. */
function replayOf(req: Readable): Promise<Readable | undefined> {
  return new Promise((resolve) => {
    const replay = new Readable({ read() {} });
    req.on("data", (chunk) => replay.push(chunk));
    req.on("end", () => {
      replay.push(null);
      resolve(replay);
    });
    setImmediate(() => resolve(undefined));
  });
}

function keptBytes(req: BodyStream, parserFix: string): Uint8Array | string {
  if (req.body instanceof Uint8Array) return req.body;
  if (typeof req.rawBody === "string") return req.rawBody;
  if (req.readableEnded && !req.readableDidRead) return new Uint8Array(0);
  throw new Refusal(
    "raw_body_unavailable",
    `A body parser read the request first and did not keep the bytes. ${parserFix}`,
  );
}

/** Gives the body's bytes: from the stream if it is untouched, or else those that a parser kept. */
export function readRequest(
  req: BodyStream,
  limit: number,
  parserFix: string,
  upload?: Upload,
): Promise<Uint8Array | string> | Uint8Array | string {
  if (req.rawBody instanceof Uint8Array) return req.rawBody;
  // `req.body` and `req.complete` are set in cases where the stream is still whole, so neither can tell.
  if (!req.readableDidRead && !req.readableEnded && !req.readableEncoding)
    return readNodeStream(req, limit, upload, asBuffer);
  // Tracers replace `on` too, so this is only a sign that there may be a replay.
  if (!req.readableEnded || !Object.hasOwn(req, "on")) return keptBytes(req, parserFix);
  return replayOf(req).then<Uint8Array | string>((replay) =>
    replay ? readNodeStream(replay, limit, upload, asBuffer) : keptBytes(req, parserFix),
  );
}
