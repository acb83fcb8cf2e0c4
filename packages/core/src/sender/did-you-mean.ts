/** In a shorter name, two edits make another word, as `open` and `opted`. */
const LENGTH_FOR_TWO_EDITS = 8;

/** An event type without its letter case and punctuation. */
const lettersOf = (type: string) => type.toLowerCase().replace(/[^\p{L}\p{N}*]/gu, "");

/** `a.b` gives `a.*` and `a.b.*`. A sender chooses its types, so only the start of one is read. */
const wildcardsFor = (name: string) =>
  [...`${name.slice(0, 200)}.`.matchAll(/[^\p{L}\p{N}]/gu)].map(({ input, index }) => `${input.slice(0, index + 1)}*`);

/** An edit adds, drops or changes a letter, or swaps two neighbours. */
function isWithin(a: string, b: string, edits: number): boolean {
  if (a === b || edits === 0) return a === b;
  let at = 0;
  while (a[at] === b[at]) at++;
  const skip = (inA: number, inB: number) => isWithin(a.slice(at + inA), b.slice(at + inB), edits - 1);
  return skip(1, 0) || skip(0, 1) || skip(1, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && skip(2, 2));
}

/** The one of `known` of which `typed` could be a misspelling. It is a guess, so use it only for a message. */
export function didYouMean(typed: string, known: readonly string[]): string | undefined {
  const candidates = typed.endsWith("*") ? known.flatMap(wildcardsFor) : known;
  if (candidates.includes(typed)) return undefined;
  const edits = typed.length < LENGTH_FOR_TWO_EDITS ? 1 : 2;
  return candidates.find((name) => name && isWithin(lettersOf(name), lettersOf(typed), edits));
}
