import { schemesOf } from "../sender/scheme.js";
import { decodeBytes, utf8 } from "../util/bytes.js";
import type { Hypothesis, Trial } from "./hypothesis.js";

const QUOTED = /^["'`“‘](.*)["'`”’]$/s;
const PREFIX = /^[A-Za-z][A-Za-z\d]*[_,=: -]+/;
const MAX_PREFIXES = 3;
const MAX_JSON_VALUES = 50;
const INVISIBLE = /[\p{Cf}\p{Cc}\p{Z}]/gu;

/** The text with its leading words removed one by one, for keys such as `v1,whsec_…`, `Bearer …` or `MY_SECRET=…`. */
function withoutLeadingWords(text: string): string[] {
  const forms = [text.replace(/^(export )?\w+=(?=[^=])/, "")];
  for (let rest = text; forms.length <= MAX_PREFIXES && PREFIX.test(rest); forms.push(rest))
    rest = rest.replace(PREFIX, "");
  return forms.filter((form) => form && form !== text);
}

/** A key read from a file is bytes that may hold text. A binary key has none of these faults, so it is skipped. */
function textIn(key: Uint8Array): string[] {
  try {
    return [new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(key)];
  } catch {
    return [];
  }
}

/** The text values in a key that is JSON, as a secret manager gives it. */
function valuesInJson(text: string): string[] {
  const values: string[] = [];
  try {
    JSON.parse(text, (_name, value) => typeof value === "string" && values.push(value));
  } catch {
    return [];
  }
  return values.slice(0, MAX_JSON_VALUES);
}

/** The messages must not show any part of the key, not even a prefix. */
export function keyHypotheses({ sender, keys }: Trial): Hypothesis[] {
  const texts = keys.flatMap((key) => (typeof key === "string" ? key : textIn(key)));
  if (texts.length === 0) return [];
  const each = (change: (text: string) => (string | Uint8Array | undefined)[], finding: string) =>
    texts.flatMap(change).flatMap((key) => (key ? [[{ keys: [key] }, finding] as const] : []));
  const encodings = new Set(schemesOf(sender.definition).map((scheme) => scheme.definition.key?.encoding ?? "utf8"));

  return [
    {
      cause: "secret_whitespace",
      label: "whitespace around the secret",
      undo: [
        ...each(
          (text) => [/^(.*?)(\r?\n|\\n)$/s.exec(text)?.[1]],
          "Your secret ends in a newline, as the last line of a file does. Read it as text, and trim that whitespace.",
        ),
        ...each(
          (text) => [text === text.trim() ? undefined : text.trim()],
          "Your secret has whitespace at its start or end. Remove it.",
        ),
        ...each(
          (text) => [`${text}\n`, `${text}\r\n`, `${text} `, ` ${text}`, `${text}\t`].map(utf8),
          "The sender's copy of the secret has whitespace at its start or end. Enter it there again without.",
        ),
      ],
    },
    {
      cause: "secret_quotes",
      label: "quotes around the secret",
      undo: [
        ...each((text) => [QUOTED.exec(text.trim())?.[1]], "Your secret is in quotes. Remove them."),
        ...each(
          (text) => [`"${text}"`, `'${text}'`].map(utf8),
          "The sender's copy of the secret is in quotes. Enter it there again without.",
        ),
      ],
    },
    {
      cause: "secret_invisible",
      label: "an invisible character in the secret",
      undo: each(
        (text) => [text.search(INVISIBLE) < 0 ? undefined : text.replace(INVISIBLE, "")],
        "Your secret has an invisible character in it, as from a web page or a chat. Copy it again from its source.",
      ),
    },
    {
      cause: "secret_in_json",
      label: "a secret wrapped in JSON",
      undo: each(valuesInJson, "Your secret is JSON, with the real one inside it. Parse it, and pass that value."),
    },
    {
      cause: "secret_prefix",
      label: "a prefix on the secret",
      undo: [
        ...each(withoutLeadingWords, "Your secret has a prefix that the sender's key does not. Remove it."),
        ...each(
          (text) => [`whsec_${text}`],
          "Your secret lacks its whsec_ prefix, which is part of the key. Put it back.",
        ),
      ],
    },
    {
      cause: "key_encoding",
      label: "the key's encoding",
      undo: (["utf8", "hex", "base64"] as const).flatMap((encoding) => {
        const decode = (text: string) => (encoding === "utf8" ? utf8(text) : decodeBytes(text, encoding));
        const use = encoding === "utf8" ? "the secret's text as it is" : `the secret decoded from ${encoding}`;
        const fix = encodings.has(encoding)
          ? "pass those bytes as the secret"
          : `pass those bytes as the secret, or set key.encoding to ${encoding}`;
        return each((text) => [text, ...withoutLeadingWords(text)].map(decode), `The sender's key is ${use}: ${fix}.`);
      }),
    },
  ];
}
