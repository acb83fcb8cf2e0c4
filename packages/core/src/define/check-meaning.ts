import { ALGORITHMS } from "../crypto/algorithms.js";
import { type Scheme, VALUE_NAMES } from "../sender/scheme.js";
import { headerNames, isHeaderSource } from "../sender/sources.js";
import { quote } from "../util/quote.js";
import { fail } from "./rules.js";

const BUILT_IN = /^(body(:sha(1|256|384|512)(:(hex|base64|base64url))?)?|url|method|secret|(header|field|query):.+)$/;

function checkContent({ definition, algorithm, placeholders, signed }: Scheme): void {
  for (const name of placeholders) {
    if (Object.hasOwn(definition.parts ?? {}, name) || BUILT_IN.test(name)) continue;
    const value = VALUE_NAMES.find((known) => known === name);
    if (!value) fail("content", `has the unknown placeholder ${quote(`{${name}}`)}`);
    if (!definition[value]) fail("content", `signs {${value}}, but nothing says where the ${value} is`);
  }
  if (algorithm !== "token" && !definition.scheme && placeholders.every((name) => name === "secret")) {
    fail("content", "must have a placeholder, such as {body}");
  }
  if ("field" in definition.signature && placeholders.some((name) => /^body(:|$)/.test(name))) {
    fail("content", "must name the signed fields, as in {field:id}: a signature inside the body cannot cover {body}");
  }
  if (definition.timestamp && !signed.timestamp) {
    fail(
      "content",
      "must have {timestamp}, as in {timestamp}.{body}: anyone can change a timestamp that is not signed",
    );
  }
  if (definition.tenant && !placeholders.includes("tenant")) fail("content", "must have {tenant}");
}

function checkAlgorithm({ definition, algorithm, placeholders, keyKind }: Scheme): void {
  const { family, hash } = ALGORITHMS[algorithm];
  const hasSecret = placeholders.includes("secret");
  if (family === "plain" && !hasSecret) fail("content", "must have {secret} for a plain hash, or anyone could make it");
  if (family !== "plain" && hasSecret) fail("content", "can have {secret} only for a plain hash, such as plain-sha256");
  if (hash === "md5" && !definition.digest) fail("algorithm", "needs a digest function, since WebCrypto has no MD5");
  if (definition.digest && family !== "hmac" && family !== "plain") fail("digest", "is only for an HMAC or a hash");
  if (definition.keySource && keyKind === "secret") fail("keySource", "gives public keys, which this algorithm lacks");
  if (family === "token" && (definition.key?.encoding ?? "utf8") !== "utf8") {
    fail("key.encoding", "must be utf8 for a token, which is compared as it is sent");
  }
  if ("field" in definition.signature && !definition.signature.field && !definition.scheme) {
    fail("signature.field", "must be a dotted path, such as data.id");
  }
}

/** `covers` cannot be proved. This only checks that some part of the scheme could sign each thing that it names. */
function checkCovers({ definition, placeholders }: Scheme): void {
  const hasOwnCode =
    !!(definition.check || definition.scheme) ||
    placeholders.some((name) => Object.hasOwn(definition.parts ?? {}, name));
  const signedPaths = placeholders.flatMap((name) => /^field:(.+)/.exec(name)?.[1]?.split("|") ?? []);
  const signedHeaders = placeholders.flatMap((name) => /^header:(.+)/.exec(name)?.[1]?.toLowerCase() ?? []);

  function isBacked(name: "body" | "id" | "type" | "timestamp" | "url"): boolean {
    if (hasOwnCode || placeholders.includes(name)) return true;
    const source = name === "body" || name === "url" ? undefined : definition[name];
    if (!source) return false;
    if (isHeaderSource(source)) return headerNames(source).every((header) => signedHeaders.includes(header));
    if (placeholders.includes("body")) return true;
    if (typeof source === "function") return signedPaths.length > 0;
    return ["join" in source ? source.join : source.field].flat().every((path) => signedPaths.includes(path));
  }

  const unbacked = definition.covers?.find((name) => !isBacked(name));
  if (unbacked) fail("covers", `names the ${unbacked}, but nothing in content, parts or check signs it`);
}

/** Refuses a scheme that is well-formed but would check less than it seems to. */
export function checkMeaning(scheme: Scheme): void {
  checkContent(scheme);
  checkAlgorithm(scheme);
  checkCovers(scheme);
}
