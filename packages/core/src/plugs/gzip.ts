import { Refusal } from "../problem/problem.js";
import { invalidBody } from "../request/json.js";
import type { Message } from "../request/message.js";
import type { Upload } from "../request/upload.js";
import { readStream } from "../request/web-stream.js";
import type { Plug } from "./plug.js";

/** Inflates a body, up to the limit. It checks the magic bytes, as some hosts inflate it but keep the header. */
async function inflate(message: Message, limit: number, upload?: Upload): Promise<Message> {
  const { body } = message;
  if (body[0] !== 0x1f || body[1] !== 0x8b) return message;
  let offset = 0;
  // Fed in slices, so that the inflater cannot run far past the limit before anyone reads from it.
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= body.length) return controller.close();
      controller.enqueue(body.slice(offset, offset + 4096));
      offset += 4096;
    },
  });
  try {
    return message.withBody(await readStream(slices.pipeThrough(new DecompressionStream("gzip")), limit, upload));
  } catch (error) {
    throw error instanceof Refusal ? error : invalidBody("not_gzip", "is not valid gzip");
  }
}

/** Inflates the body, before or after the signature is checked. */
export const gzip: Plug = {
  appliesTo: ({ definition }) => !!definition.gzip,
  verifier({ sender, limit, beforeSignature, unwrap }) {
    if (sender.gzip === "signs-plain") beforeSignature.push((message, upload) => inflate(message, limit, upload));
    else unwrap.push((message) => inflate(message, limit));
  },
};
