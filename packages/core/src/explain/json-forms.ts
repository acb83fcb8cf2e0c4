import { parseJson } from "../request/json.js";

/** Indenting deeply nested JSON multiplies its size. */
const MAX_INDENT_LEVELS = 24;

// Working on tokens keeps the order of keys and the spelling of numbers, which parsing would lose.
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[^\s"[\]{},:]+|\S/g;

const LAYOUTS = [
  { name: "no spaces", colon: ":", comma: "," },
  { name: "a space after commas and colons", colon: ": ", comma: ", " },
  { name: "an indent of 2", colon: ": ", comma: ",", indent: "  " },
  { name: "an indent of 4", colon: ": ", comma: ",", indent: "    " },
  { name: "an indent of tabs", colon: ": ", comma: ",", indent: "\t" },
];

const hexOf = (char: string) => char.charCodeAt(0).toString(16).padStart(4, "0");
const toAscii = (text: string) => text.replace(/[^\0-~]/g, (char) => `\\u${hexOf(char)}`);
const slashes = (text: string) => text.replaceAll("/", "\\/");
const upperCase = (text: string) =>
  text.replace(/\\(u[\da-f]{4}|.)/g, (all, code: string) =>
    code.length > 1 ? `\\u${code.slice(1).toUpperCase()}` : all,
  );

const ESCAPES: Record<string, (text: string) => string> = {
  "no optional escapes": (text) => text,
  "\\u escapes beyond ASCII": toAscii,
  "escaped slashes": slashes,
  "escaped slashes and \\u escapes": (text) => slashes(toAscii(text)),
  "escaped <, > and &": (text) => text.replace(/[<>&\u2028\u2029]/g, (char) => `\\u${hexOf(char)}`),
  "upper-case escapes": upperCase,
  "upper-case \\u escapes beyond ASCII": (text) => upperCase(toAscii(text)),
};

function layOut(tokens: readonly string[], { colon, comma, indent }: (typeof LAYOUTS)[number]): string {
  let depth = 0;
  const lineBreak = () => (indent ? `\n${indent.repeat(Math.min(depth, MAX_INDENT_LEVELS))}` : "");
  const write = (token: string) => {
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
    if (token === "{" || token === "[") return token + lineBreak();
    if (token === "}" || token === "]") return lineBreak() + token;
    return token === ":" ? colon : token === "," ? comma + lineBreak() : token;
  };
  return tokens.map(write).join("");
}

/** Yields the same JSON as common serialisers write it, each with a description. Yields nothing if it is not JSON. */
export function* jsonForms(text: string): Generator<[form: string, description: string]> {
  try {
    parseJson(text);
  } catch {
    return;
  }
  const asSent = text.match(TOKEN) ?? [];
  const plain = asSent.map((token) => (token.includes("\\") ? JSON.stringify(JSON.parse(token)) : token));
  for (const layout of LAYOUTS) {
    const unescaped = layOut(plain, layout);
    const forms = new Map([[layOut(asSent, layout), layout.name]]);
    for (const [name, applyEscapes] of Object.entries(ESCAPES)) {
      const form = applyEscapes(unescaped);
      if (!forms.has(form)) forms.set(form, `${layout.name} and ${name}`);
    }
    yield* forms;
  }
}
