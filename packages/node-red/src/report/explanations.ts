import { type Explanation, explain, type VerifierOptions, type WebhookRequest } from "@hookvet/core";
import type { Exchange } from "@hookvet/core/adapter";
import type { Labels } from "@hookvet/core/internal";
import { describeSender } from "@hookvet/front-end";
import { allSenders } from "@hookvet/senders";
import type { Entry } from "../config/entry.js";

/** Without those that fetch their keys, or a stranger's request could make this node call a sender that it does not use. */
const otherSenders = allSenders().filter((sender) => describeSender(sender).key !== "none");

/** Each request's explanation. Core gives `explain` the exchange's header reader, not the exchange, so that is the key. */
const found = new WeakMap<object, Explanation>();

/** Where no cause could be proved, someone at the form needs the likeliest one before what was tried. */
function likeliestFirst(explanation: Explanation, { title, key, keyHint, signsUrl }: Entry): Explanation {
  const { reason, cause, message, ruledOut } = explanation;
  if (reason !== "signature_mismatch" || cause || key === "none") return explanation;
  const likeliest = `Likeliest cause: the ${key === "publicKey" ? "public key" : "secret"} in this node is not the one that ${title} uses for this endpoint.`;
  // Core's message names the URL that it saw.
  if (signsUrl) return { ...explanation, message: `${likeliest} ${message}` };
  const parts = [
    likeliest,
    keyHint && `Find it ${keyHint}.`,
    "Less likely: a proxy changed the body, or someone else sent the request.",
    ruledOut.length > 0 && `Ruled out: ${ruledOut.join("; ")}.`,
  ];
  return { ...explanation, message: parts.filter(Boolean).join(" ") };
}

/** Core's `explain` option, which core calls and logs at a bounded rate. */
export function explainer(entry: Entry, labels: Labels) {
  return async (options: VerifierOptions, request: WebhookRequest): Promise<Explanation> => {
    const explanation = likeliestFirst(await explain({ ...options, labels, otherSenders }, request), entry);
    found.set((request.headers as { get: object }).get, explanation);
    return explanation;
  };
}

/** Why this request was refused, if core asked. */
export const explanationOf = (exchange: Exchange): Explanation | undefined => found.get(exchange.header);
