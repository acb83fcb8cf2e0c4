import { digest } from "#crypto";
import { SECRET } from "../crypto/keyed-hash.js";
import type { Content } from "../crypto/types.js";
import type { Message } from "../request/message.js";
import { queryValue } from "../request/query.js";
import { fillTemplate } from "../sender/content.js";
import type { SchemeDefinition } from "../sender/definition.js";
import type { HeaderValues, Scheme, ValueName } from "../sender/scheme.js";
import { isHeaderSource, valueReader } from "../sender/sources.js";
import { type Encoding, encodeBytes } from "../util/bytes.js";
import { isThenable, type MaybePromise } from "../util/timing.js";
import { candidateLister } from "./candidates.js";
import type { Plug } from "./plug.js";

type Part = (message: Message, values: HeaderValues, item: unknown) => MaybePromise<string | Uint8Array>;

function bodyDigest(argument: string): Part {
  const [hash, encoding] = argument.split(":") as ["sha256", Encoding?];
  return async ({ body }) => {
    const bytes = await digest(hash, [body]);
    return encoding ? encodeBytes(bytes, encoding) : bytes;
  };
}

function compilePart(name: string, definition: SchemeDefinition): Part {
  const own = definition.parts?.[name];
  if (own) return (message, _values, item) => own(message, () => item ?? message.payload);
  if (name === "body" || name === "url" || name === "method") return (message) => message[name];
  if (name === "secret") return () => SECRET;

  const [kind, argument = ""] = name.split(/:(.*)/);
  if (kind === "body") return bodyDigest(argument);
  if (kind === "header") return (message) => message.header(argument.toLowerCase()) ?? "";
  if (kind === "query") return (message) => queryValue(message.url, argument);
  const source = kind === "field" ? { field: argument.split("|") } : definition[name as ValueName];
  if (!source || isHeaderSource(source)) return (_message, values) => values[name as ValueName] ?? "";
  const read = valueReader(source);
  return (message, _values, item) => read({ header: message.header, payload: item ?? message.payload }) ?? "";
}

/** For a signature in the body or the query, and for content with more in it than the body and the headers' values. */
export const signedValues: Plug = {
  appliesTo: ({ definition, placeholders, headerValues }) =>
    !definition.scheme &&
    (!isHeaderSource(definition.signature) ||
      placeholders.some(
        (name) => definition.parts?.[name] || (name !== "body" && !headerValues.includes(name as "id")),
      )),
  scheme(scheme) {
    const parts = scheme.placeholders.map((name) => compilePart(name, scheme.definition));
    const fill = (found: Content) => fillTemplate(scheme.template, (_name, index) => found[index] ?? "");
    const content: Scheme["content"] = (message, values, item) => {
      const found = parts.map((part) => part(message, values, item));
      return found.some(isThenable) ? Promise.all(found).then(fill) : fill(found as Content);
    };
    scheme.content = content;
  },
  verifier(setup) {
    setup.candidates = candidateLister(setup);
  },
};
