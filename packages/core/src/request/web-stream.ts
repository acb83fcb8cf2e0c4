import { BodyBuffer, incomplete, type Upload } from "./upload.js";

const LINGER_MILLISECONDS = 1000;

/** Collects a stream, and stops reading as soon as it passes the limit. */
export async function readStream(
  stream: ReadableStream<Uint8Array>,
  limit: number,
  upload?: Upload,
): Promise<Uint8Array> {
  const reader = stream.getReader();
  let body: BodyBuffer | undefined = new BodyBuffer(limit, upload);
  const abandon = () => {
    body = undefined;
    // Cancelling at once would make some hosts drop the connection before the reply is sent.
    setTimeout(() => reader.cancel().catch(() => {}), LINGER_MILLISECONDS).unref?.();
  };
  if (upload) upload.onAbandon = abandon;
  for (let chunk = await reader.read(); body && !chunk.done; chunk = await reader.read()) body.add(chunk.value);
  if (!body) throw incomplete();
  return body.bytes;
}
