import type { ExplainedRequest } from "../admit/explain-refusal.js";
import { isSetupError, Refusal, type Terms } from "../problem/problem.js";
import type { Reason } from "../problem/reasons.js";
import { type Labels, messageFor, when, worded } from "../problem/wording.js";
import { Message } from "../request/message.js";
import { schemesOf } from "../sender/scheme.js";
import type { AnySender } from "../sender/sender.js";
import { isLate } from "../verify/keyring.js";
import { keyEntries } from "../verify/keys.js";
import type { KeyMaterial, KeyRequest, VerifierOptions } from "../verify/options.js";
import { createSetup, type Setup } from "../verify/setup.js";
import { check, messageOf, type WebhookRequest } from "../verify/verifier.js";
import { bodyHypotheses } from "./body-causes.js";
import type { Cause, Hypothesis, Trial } from "./hypothesis.js";
import { keyHypotheses } from "./key-causes.js";
import { encodingHypothesis, resembled, resembledEncoding, senderHypothesis, urlHypothesis } from "./scheme-causes.js";

export interface ExplainOptions extends VerifierOptions {
  /** Senders whose schemes to try as well, such as `allSenders()`. */
  otherSenders?: readonly AnySender[];
  /** For a form or a command: what it calls the options. */
  labels?: Labels;
}

/** A diagnosis only. Never use it to accept a request: that is the job of `verify`. */
export interface Explanation {
  /** Why the request is refused, or undefined if it is not. */
  reason: Reason | undefined;
  /** Set only if undoing this cause makes the check pass. */
  cause: Cause | undefined;
  message: string;
  /** The causes that were tried and did not help. */
  ruledOut: string[];
}

/** Refusals that come after the signature has matched. */
const AFTER_SIGNATURE = ["timestamp_too_old", "timestamp_in_future", "header_mismatch", "envelope_mismatch"];
const ABOUT_SIGNATURE = ["missing_header", "malformed_header", "signature_mismatch", "secret_unavailable"];

/** Trying changed bodies and other senders copies a body a hundred times or more, and anyone may have sent it. */
const MAX_COPIED_KIB = 256;

/** Why a verifier with these options would refuse the request, or would not start. */
async function problemWith(options: VerifierOptions, request: WebhookRequest | Message): Promise<Refusal | undefined> {
  try {
    const setup = createSetup(options);
    await check(setup, request instanceof Message ? request : messageOf(setup, request));
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    if (isSetupError(error)) return new Refusal("secret_unavailable", error.problem);
    throw error;
  }
}

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The options with functions that no longer need the host's arguments, which a receiver passes with the request. */
function boundTo(host: unknown[], options: VerifierOptions): VerifierOptions {
  const bind = (value: unknown) => {
    if (isLate(value)) return { read: () => value.read(...host) };
    return typeof value === "function" ? (...args: unknown[]) => value(...args, ...host) : value;
  };
  return {
    ...options,
    secret: bind(options.secret),
    publicKey: bind(options.publicKey),
    url: bind(options.url),
  } as never;
}

/** Wraps a key function so that it runs at most once, however many hypotheses are tried. `keys` gives its result. */
function remembering(options: VerifierOptions): { options: VerifierOptions; keys(): Promise<KeyMaterial[]> } {
  const kind = options.secret === undefined ? "publicKey" : "secret";
  const source = options[kind];
  const materialsIn = (given: unknown) =>
    keyEntries(kind, given).flatMap(({ material }) =>
      typeof material === "string" || material instanceof Uint8Array ? [material] : [],
    );
  if (typeof source !== "function" && !isLate(source)) return { options, keys: async () => materialsIn(source) };

  let found: Promise<unknown> | undefined;
  const once = (request: KeyRequest) => {
    found ??= (async () => (typeof source === "function" ? source(request) : source.read()))();
    return found;
  };
  const remembered = { ...options, [kind]: isLate(source) ? { read: once } : once };
  return { options: remembered, keys: async () => materialsIn(await found) };
}

const inMilliseconds = ({ option }: Terms) =>
  "The signature is right. The timestamp is in milliseconds where seconds are expected" +
  `${when(option, `, or ${option} gives seconds instead of milliseconds`)}.`;

function explainTime(setup: Setup, message: Message, reason: Reason, text: string, labels?: Labels): Explanation {
  const presented = setup.readHeaders(message);
  const { scheme, time } = (presented instanceof Refusal ? undefined : presented[0]) ?? {};
  const sent = time ?? scheme?.parseTime(scheme.readers.timestamp?.(message) ?? "") ?? Number.NaN;
  const isFresh = (factor: number) =>
    Math.abs(setup.now() * factor - sent) <= Math.max(setup.maxLead, 1000) * Math.max(factor, 1);
  if (!isFresh(1000) && !isFresh(0.001)) return { reason, cause: "clock_skew", message: text, ruledOut: [] };
  const finding = isFresh(1000)
    ? messageFor(worded("timestamp_in_milliseconds", inMilliseconds, {}, "now"), labels)
    : "The signature is right. The timestamp is in seconds where milliseconds are expected.";
  return { reason, cause: "timestamp_unit", message: finding, ruledOut: [] };
}

/**
 * Finds out why a request was refused, by undoing each common fault until the signature matches. It never
 * shows a secret or an expected signature. It hashes the body hundreds of times, so keep it off the usual path.
 *
 * @example
 * const { cause, message } = await explain({ sender: microb2b, secret }, { headers, body });
 */
export async function explain(
  { otherSenders = [], labels, ...unbound }: ExplainOptions,
  request: WebhookRequest,
): Promise<Explanation> {
  const given = boundTo((request as ExplainedRequest).host ?? [], unbound);
  // A stand-in replaces the key, so that a bad key is diagnosed while any other bad option still throws.
  const setup = createSetup({ ...given, secret: () => undefined, publicKey: undefined });
  const message = messageOf(setup, request);
  const { options, keys } = remembering(given);
  const problem = await problemWith(options, message);
  if (!problem)
    return { reason: undefined, cause: undefined, message: "The request is authentic and fresh.", ruledOut: [] };
  const { reason, code } = problem;
  const text = code === "key_unusable" ? capitalised(messageFor(problem, labels)) : messageFor(problem, labels);
  if (reason === "timestamp_too_old" || reason === "timestamp_in_future")
    return explainTime(setup, message, reason, text, labels);

  const isBodyUnreadable = reason === "invalid_body";
  // A key function that failed or hung has no keys to try.
  const hasNoKeys = code === "key_function_failed" || code === "tenant_unchecked";
  if (hasNoKeys || !(isBodyUnreadable || ABOUT_SIGNATURE.includes(reason)))
    return { reason, cause: undefined, message: text, ruledOut: [] };

  const base: Trial = { sender: options.sender, keys: await keys(), body: message.body };
  const kind = options.secret === undefined ? "publicKey" : "secret";
  const matches = async (change: Partial<Trial>) => {
    const { sender, keys, body, url } = { ...base, ...change };
    const trial = { sender, [kind]: keys, now: options.now, limit: options.limit, url: url ?? options.url };
    // A message keeps what was decoded, so the body is not parsed again for each key or URL.
    const isReadAlike = body === base.body && sender.name === base.sender.name;
    const left = await problemWith(trial, isReadAlike ? message.withUrl(url ?? message.url) : { ...request, body });
    return !left || AFTER_SIGNATURE.includes(left.reason);
  };

  const others = otherSenders.filter(({ name }) => name !== base.sender.name);
  const hypotheses: Hypothesis[] = [];
  const isLarge = message.body.length > MAX_COPIED_KIB * 1024;
  // A receiver refuses bad headers before it reads the body. With no body, there is nothing to try.
  const lacksBody =
    message.body.length === 0 &&
    (Number(message.header("content-length")) > 0 ||
      !!message.header("transfer-encoding") ||
      reason !== "signature_mismatch");
  if (base.keys.length > 0 && !lacksBody) {
    if (reason !== "missing_header" && reason !== "malformed_header")
      hypotheses.push(...keyHypotheses(base), ...(isLarge ? [] : bodyHypotheses(base)));
    if (reason === "signature_mismatch" && schemesOf(setup.sender).some((scheme) => scheme.signsUrl)) {
      const configured = typeof options.url === "function" ? options.url() : options.url;
      hypotheses.push(urlHypothesis(base, [message.url, configured ?? ""].filter(Boolean), message.header));
    }
    if (reason !== "missing_header") hypotheses.push(encodingHypothesis(base));
    if (others.length > 0 && !isLarge) hypotheses.push(senderHypothesis(others, base));
  }

  // One unusable key fails the whole list. Another key in it could then match, and prove a cause that is not real.
  const isListBroken = reason === "secret_unavailable" && base.keys.length > 1;
  for (const { cause, undo } of isListBroken ? [] : hypotheses) {
    for (const [change, finding] of undo) {
      if (!(await matches(change))) continue;
      return {
        reason,
        cause,
        message: typeof finding === "string" ? finding : messageFor(finding, labels),
        ruledOut: [],
      };
    }
  }

  const ruledOut = isListBroken ? [] : hypotheses.map(({ label }) => label);
  const lookalikes = reason === "signature_mismatch" ? [] : resembled(others, message.header).map(({ name }) => name);
  const notes = [
    text,
    reason === "malformed_header" && lacksBody && resembledEncoding(options.sender, message.header),
    lookalikes.length > 0 && `The headers look like those of ${lookalikes.join(", ")}.`,
    ruledOut.length > 0 && `Ruled out: ${ruledOut.join("; ")}.`,
    isLarge && `Changes to the body and other senders' schemes are tried only up to ${MAX_COPIED_KIB} KiB.`,
    reason === "signature_mismatch" &&
      "Likeliest: this is not the key that the sender uses for this endpoint; then, a body that was changed in some other way.",
  ];
  return { reason, cause: undefined, message: notes.filter(Boolean).join(" "), ruledOut };
}
