import { Buffer } from "node:buffer";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { ServerHttp2Stream } from "node:http2";
import type { Reply } from "@hookvet/core";
import type { Writer } from "./held-response.js";

/** An unread body up to this size is simply drained, which keeps the connection usable. */
const DRAINED_BYTES = 64 * 1024;
const LINGER_MILLISECONDS = 1000;

/** Whether an HTTP/2 sender has gone. Node throws at a reply to such a stream, where HTTP/1 would drop it. */
export function isStreamClosed(req: IncomingMessage): boolean {
  return req.httpVersionMajor > 1 && !!(req as { stream?: ServerHttp2Stream }).stream?.closed;
}

/** Whether a refusal with this status leaves more of the body on its way than is worth waiting for. */
export function isStillUploading(req: IncomingMessage, status: number): boolean {
  if (status < 400 || req.complete || req.readableEnded || req.destroyed) return false;
  if (req.httpVersionMajor > 1) return true;
  return status === 408 || !!req.headers["transfer-encoding"] || Number(req.headers["content-length"]) > DRAINED_BYTES;
}

/**
 * Node would drain an endless body for minutes, yet closing at once resets the connection before the sender has
 * read why. So the reply goes out whole, and the upload is cut a moment later.
 */
function cutSoon(req: IncomingMessage, closing: NodeJS.EventEmitter, cut: () => void): void {
  const timer = setTimeout(cut, LINGER_MILLISECONDS);
  closing.once("close", () => clearTimeout(timer));
  req.resume();
}

export function writeReply(
  req: IncomingMessage,
  res: ServerResponse,
  to: Writer,
  { status, headers, body }: Reply,
): void {
  const isCut = isStillUploading(req, status);
  const { stream } = req as { stream?: ServerHttp2Stream };
  res.statusCode = status;
  for (const name in headers) res.setHeader(name, headers[name] as string);
  // Node adds the length of an empty body by itself, which is quicker.
  if (status !== 204 && (body || isCut || res.hasHeader("content-length")))
    res.setHeader("content-length", Buffer.byteLength(body));
  if (isCut && req.httpVersionMajor === 1) {
    const end = () => to.end.call(res);
    res.setHeader("connection", "close");
    to.write.call(res, body);
    req.once("end", end);
    cutSoon(req, res, end);
    return;
  }
  to.end.call(res, body);
  // HTTP/2 can end one stream and keep the connection.
  if (isCut && stream) cutSoon(req, stream, () => stream.destroy());
}
