import { readBody } from "../admit/body.js";
import type { Admitting } from "../endpoint/endpoint.js";
import { Refusal } from "../problem/problem.js";
import { ignoreUndecodable, Message } from "../request/message.js";
import type { Reply } from "../request/reply.js";
import type { Upload } from "../request/upload.js";
import { loadFormats } from "./formats.js";
import type { Plug } from "./plug.js";

const UNSIGNED_LIMIT = 4096;

/** Gives the answer if this request is the sender's unsigned handshake. */
async function answerUnsigned(
  { endpoint: { setup }, exchange }: Admitting,
  message: Message,
): Promise<Reply | undefined> {
  if (message.body.length > UNSIGNED_LIMIT) return undefined;
  await loadFormats(setup.sender);
  const keys = async () => (await setup.keyring(message, [], exchange.host)).keys.map((key) => key.bytes);
  const hasKey = async () => (await keys()).length > 0;
  try {
    return await setup.sender.unsignedHandshake?.(message, hasKey, keys);
  } catch (error) {
    return ignoreUndecodable(error);
  }
}

/** A request whose headers were refused can only be an unsigned handshake. */
async function answerWithoutHeaders(request: Admitting, upload: Upload): Promise<Reply | undefined> {
  const { endpoint, exchange } = request;
  try {
    request.body = await readBody(endpoint, exchange, upload, UNSIGNED_LIMIT);
  } catch (error) {
    // What is too large or slow for a handshake is just a request without a signature.
    if (error instanceof Refusal && error.reason !== "raw_body_unavailable") return undefined;
    throw error;
  }
  return answerUnsigned(request, new Message(endpoint.setup.decoder, exchange, request.body.bytes));
}

/** Answers the requests with which a sender checks the endpoint. */
export const handshakes: Plug = {
  appliesTo: ({ definition }) => !!(definition.handshake || definition.unsignedHandshake),
  endpoint({ setup: { sender }, onBadHeaders, beforeVerifying, afterVerifying }) {
    if (sender.unsignedHandshake) {
      onBadHeaders.push(answerWithoutHeaders);
      beforeVerifying.push(answerUnsigned);
    }
    if (!sender.handshake) return;
    afterVerifying.push(async (_request, { message, key }) => {
      try {
        return await sender.handshake?.(message, key.bytes);
      } catch (error) {
        return ignoreUndecodable(error);
      }
    });
  },
};
