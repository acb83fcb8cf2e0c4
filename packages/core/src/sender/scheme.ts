// Compiles a definition, once. What is here is a template that is signed with an HMAC. Plugs change the rest.
import { hmacMatcher } from "#crypto";
import type { Algorithm } from "../crypto/algorithms.js";
import { HASH_BYTES, type Hash } from "../crypto/hashes.js";
import type { Content, Matcher } from "../crypto/types.js";
import { entryFinder } from "../request/headers.js";
import { type Decoder, jsonDecoder, type Message } from "../request/message.js";
import { parseUnixTime } from "../request/timestamp.js";
import type { Encoding } from "../util/bytes.js";
import type { MaybePromise } from "../util/timing.js";
import { fillTemplate } from "./content.js";
import type { SenderDefinition } from "./definition.js";
import { type KeyFlaw, readKey } from "./read-key.js";
import { signaturePattern } from "./signatures.js";
import { headerNames, isHeaderSource, type ValueReader, valueReader } from "./sources.js";

export const VALUE_NAMES = ["timestamp", "id", "type", "tenant"] as const;
export type ValueName = (typeof VALUE_NAMES)[number];

/** The signed values that headers carry, exactly as sent. */
export type HeaderValues = Record<ValueName, string | undefined>;

/** What the signature covered. */
export interface Signed {
  readonly body: boolean;
  readonly timestamp: boolean;
  readonly id: boolean;
  readonly type: boolean;
}

/** A key that is ready to check signatures. */
export interface PreparedKey {
  readonly bytes: Uint8Array;
  readonly matches: Matcher;
}

/** One way in which a sender signs, compiled to verify, sign and explain. */
export interface Scheme {
  /** The sender's definition, with this alternative's changes. */
  readonly definition: SenderDefinition;
  readonly algorithm: Algorithm;
  /** Whether the request carries a token, or a signature that proves no more than one. */
  readonly isToken: boolean;
  readonly encoding: Encoding;
  /** The `content` template. Literal text and the names of placeholders alternate in it. */
  readonly template: readonly string[];
  readonly placeholders: readonly string[];
  readonly signed: Signed;
  readonly signsUrl: boolean;
  /** The headers that carry signatures, or none if the query or the body does, and what precedes each signature. */
  readonly signatureHeaders: readonly string[];
  readonly prefixes: readonly string[];
  /** The signed values that headers must carry. */
  readonly headerValues: readonly ValueName[];
  readonly readers: Readonly<Record<ValueName, ValueReader | undefined>>;

  keyKind: "secret" | "publicKey";
  /** Turns a key as the user gave it into the bytes to try. */
  readKey(given: unknown): Uint8Array[] | KeyFlaw;
  prepareKey(bytes: Uint8Array): PreparedKey | KeyFlaw;
  /** Gives milliseconds, or NaN. */
  parseTime(text: string): number;
  /** Picks the well-formed signatures out of a header or field. */
  findSignatures(text: string): string[];
  /** `item` is the batch item being checked, for a sender that signs each. Only a plug makes this asynchronous. */
  content(message: Message, values: HeaderValues, item?: unknown): MaybePromise<Content>;
}

/** The part of a plug that changes how a definition is compiled. `plugs/plug.ts` has the whole. */
export interface SenderPlug {
  /** Whether a scheme needs this plug. Its other methods are called only for a sender that has such a scheme. */
  appliesTo(scheme: Scheme): boolean;
  scheme?(scheme: Scheme): void;
  decoder?(decoder: Decoder, sender: SenderDefinition): void;
}

export interface CompiledSender {
  /** The main one is first. */
  readonly schemes: readonly Scheme[];
  readonly decoder: Decoder;
  /** The plugs that apply to it. */
  readonly plugs: readonly SenderPlug[];
}

function compileScheme(definition: SenderDefinition): Scheme {
  const { algorithm = "hmac-sha256", signature, covers = [] } = definition;
  const { encoding = "hex" } = signature;
  const hash = algorithm.slice("hmac-".length) as Hash;
  const prefixes = [(isHeaderSource(signature) && signature.prefix) || ""].flat();
  const hasTemplate = algorithm !== "token" && !definition.scheme;
  const template = (hasTemplate ? (definition.content ?? "{body}") : "").split(/\{([^{}]+)\}/);
  const placeholders = template.filter((_piece, index) => index % 2);

  const isNamed = (name: string) =>
    placeholders.some((placeholder) => placeholder.split(":")[0] === name) || covers.includes(name as "body");
  const isSigned = (name: ValueName) =>
    !!definition[name] && (isNamed(name) || (isNamed("body") && !isHeaderSource(definition[name])));
  const readers = VALUE_NAMES.map((name) => [name, definition[name] && valueReader(definition[name])]);

  const scheme: Scheme = {
    definition,
    algorithm,
    isToken: algorithm === "token" || !!definition.bearer,
    encoding,
    template,
    placeholders,
    signed: Object.freeze({
      body: isNamed("body"),
      timestamp: isSigned("timestamp") || covers.includes("timestamp"),
      id: isSigned("id"),
      type: isSigned("type"),
    }),
    signsUrl: isNamed("url"),
    signatureHeaders: isHeaderSource(signature) ? headerNames(signature) : [],
    prefixes,
    headerValues: VALUE_NAMES.filter((name) => isNamed(name) && isHeaderSource(definition[name])),
    readers: Object.fromEntries(readers),
    keyKind: "secret",
    readKey: (given) => readKey(scheme, given),
    prepareKey: (bytes) => ({ bytes, matches: hmacMatcher(hash, bytes) }),
    parseTime: parseUnixTime,
    findSignatures: entryFinder(prefixes, signaturePattern(encoding, HASH_BYTES[hash] ?? 0)),
    content: ({ body }, values) =>
      fillTemplate(template, (name) => (name === "body" ? body : (values[name as "id"] ?? ""))),
  };
  return scheme;
}

const compiled = new WeakMap<SenderDefinition, CompiledSender>();

export function compile(sender: SenderDefinition): CompiledSender {
  let result = compiled.get(sender);
  if (!result) {
    const schemes = [{}, ...(sender.alternatives ?? [])].map((changes) => compileScheme({ ...sender, ...changes }));
    const decoder = jsonDecoder();
    const plugs = (sender.plugs ?? []).filter((plug) => schemes.some(plug.appliesTo));
    for (const plug of plugs) {
      for (const scheme of schemes.filter(plug.appliesTo)) plug.scheme?.(scheme);
      plug.decoder?.(decoder, sender);
    }
    result = { schemes, decoder, plugs };
    compiled.set(sender, result);
  }
  return result;
}

/** A sender's schemes, the main one first. */
export const schemesOf = (sender: SenderDefinition): readonly Scheme[] => compile(sender).schemes;
