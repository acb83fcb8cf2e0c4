import type { Admitting, Body, Endpoint } from "../endpoint/endpoint.js";
import { Refusal, type Terms } from "../problem/problem.js";
import { when, worded } from "../problem/wording.js";
import type { Exchange } from "../request/exchange.js";
import { incomplete, tooLarge, type Upload } from "../request/upload.js";
import { bytesOf } from "../util/bytes.js";
import { andThen } from "../util/timing.js";

/** Asks the host for the body, within the limit and the time allowed. */
export function readBody(endpoint: Endpoint, exchange: Exchange, upload: Upload, limit: number): Promise<Body> {
  upload.declaredLength = Number(exchange.header("content-length"));
  if (upload.declaredLength > limit) throw tooLarge(limit);
  return new Promise((resolve, reject) => {
    const cancel = endpoint.bodyTimer(() => {
      upload.onAbandon?.();
      const seconds = endpoint.bodyTimeout;
      const say = ({ option }: Terms) => `The body did not arrive within ${seconds} s${when(option, ` (${option})`)}.`;
      reject(new Refusal("body_timeout", worded("body_late", say, { seconds }, "bodyTimeout")));
    });
    const fail = (error: unknown) => {
      cancel();
      reject(error);
    };
    const take = (given: Uint8Array | string) => {
      const bytes = bytesOf(given);
      // A host may hand over a body that it has read by itself.
      if (bytes.length > limit) return fail(tooLarge(limit));
      cancel();
      resolve({ bytes, text: given === bytes ? undefined : (given as string) });
    };
    andThen(() => exchange.read(limit, upload), take, fail);
  });
}

/** Gives a refusal if there is a sign that the body is not the one that was sent. */
export function damageTo({ body, exchange }: Admitting): Refusal | undefined {
  if (!body) return undefined;
  const isEncoded = !!exchange.header("content-encoding");
  const isShort = !isEncoded && body.bytes.length < Number(exchange.header("content-length"));
  const suspicion = exchange.suspect?.(body.bytes, isShort);
  if (suspicion) return new Refusal("raw_body_unavailable", { code: "changed_by_host", message: suspicion });

  // Decoding drops a byte-order mark and replaces bytes that are not UTF-8.
  if (!isEncoded && body.text !== undefined && (isShort || body.text.includes("\ufffd"))) {
    return new Refusal("raw_body_unavailable", {
      code: "read_as_text",
      message: "Something read the body as text first, which changed it. Run hookvet before it, or keep the bytes.",
    });
  }
  return isShort ? incomplete() : undefined;
}

const MAY_COME_FROM_DAMAGE = ["signature_mismatch", "invalid_body", "envelope_mismatch"];

/** A mismatch blames the key. This gives a truer refusal where the host cut or changed the body. */
export function truerRefusal(refusal: Refusal, request: Admitting): Refusal {
  return (MAY_COME_FROM_DAMAGE.includes(refusal.reason) && damageTo(request)) || refusal;
}
