import { bytesOf } from "../util/bytes.js";
import { BodyBuffer, incomplete, type Upload } from "./upload.js";

/** The part of Node's `Readable` that is needed, so that core imports nothing from Node. */
export interface NodeStream {
  readonly destroyed: boolean;
  on(event: string, listener: (chunk: Uint8Array) => void): NodeStream;
  off(event: string, listener: (chunk: Uint8Array) => void): NodeStream;
  pause(): unknown;
  resume(): unknown;
}

/** Collects a stream, and stops reading as soon as it passes the limit. `finish` makes the result of the bytes. */
export function readNodeStream<T>(
  stream: NodeStream,
  limit: number,
  upload: Upload | undefined,
  finish: (bytes: Uint8Array) => T,
): Promise<T> {
  return new Promise((resolve, reject) => {
    let body: BodyBuffer | undefined = new BodyBuffer(limit, upload);
    function fail(error: unknown): void {
      body = undefined;
      stream.off("data", add).pause();
      reject(error);
    }
    function add(chunk: Uint8Array | string): void {
      try {
        body?.add(bytesOf(chunk));
      } catch (error) {
        fail(error);
      }
    }
    function end(): void {
      if (body) resolve(finish(body.bytes));
      body = undefined;
    }
    const cut = () => body && fail(incomplete());
    if (upload) upload.onAbandon = cut;
    // A stream that was paused does not flow again just because it has a listener.
    stream.on("data", add).on("end", end).on("aborted", cut).on("error", cut).on("close", cut).resume();
    if (stream.destroyed) cut();
  });
}
