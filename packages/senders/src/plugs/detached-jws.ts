import { type Draft, type Message, Refusal, type SenderDefinition } from "@hookvet/core/preset";
import {
  type JsonObject,
  type JwsAlgorithm,
  jose,
  oversizedPart,
  schemesFor,
  signJws,
  splitJws,
  usesAlgorithm,
  verifyJws,
} from "./jws.js";

export interface DetachedJwsOptions {
  algorithms: readonly JwsAlgorithm[];
  /** The request header that holds `{protected}..{signature}`. */
  header: string;
  /** The signed payload, before it is encoded. Default: the body. It may throw a `Refusal`. */
  payload?(message: Message, header: JsonObject): Uint8Array;
  /** Further members of the protected header that `sign` writes, such as `{ b64: false, crit: ["b64"] }`. */
  protect?(draft: Draft): JsonObject;
}

/** A JSON Web Signature with a detached payload, to spread into a definition. By default it covers the body. */
export function detachedJws(
  options: DetachedJwsOptions,
): Pick<SenderDefinition, "algorithm" | "alternatives" | "signature" | "scheme" | "covers"> {
  const { algorithms, payload: payloadOf = ({ body }) => body, protect } = options;
  const name = options.header.toLowerCase();
  return {
    ...schemesFor(algorithms),
    signature: { header: name },
    covers: ["body"],
    scheme: {
      async read(message, algorithm) {
        const text = message.header(name) ?? "";
        const part = oversizedPart(text);
        if (part) {
          const problem = `The ${name} header holds a signature with ${part}.`;
          throw new Refusal("malformed_header", { code: "token_too_large", message: problem });
        }
        const jws = splitJws(text);
        if (jws?.payload !== "" || !usesAlgorithm(jws, algorithm)) {
          const problem = `The ${name} header holds no detached signature made with ${algorithms.join(" or ")}.`;
          throw new Refusal("malformed_header", {
            code: jws?.payload === "" ? "wrong_algorithm" : "no_signature",
            message: problem,
          });
        }
        const bytes = payloadOf(message, jws.header);
        const payload = jws.header.b64 === false ? bytes : (await jose.load()).base64url.encode(bytes);
        return [{ content: [bytes], keyHints: jws.header, verify: (key) => verifyJws(jws, payload, key) }];
      },
      async write(draft, signer) {
        const more = protect?.(draft) ?? {};
        const { head, signature } = await signJws(more, payloadOf(signer.message, more), signer);
        draft.headers[name] = `${head}..${signature}`;
      },
    },
  };
}
