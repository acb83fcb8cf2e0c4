import { didYouMean, quote } from "@hookvet/core/internal";

/** An action after a real type is never doubted, because real ones are near each other: `opened` and `reopened`. */
const fits = (listed: string, real: string) =>
  `${listed}.`.startsWith(`${real}.`) || (listed.endsWith("*") && real.startsWith(listed.slice(0, -1)));

/**
 * Asks "Did you mean" about each listed type that is near one of `names`, which are by default the sender's known
 * types. It is a guess, so it is only for messages.
 */
export function suggestionsFor(types: readonly string[], known: readonly string[], names = known): string[] {
  const real = [...known, ...names];
  return types.flatMap((listed) => {
    const meant = real.some((name) => fits(listed, name)) ? undefined : didYouMean(listed, names);
    return meant && !types.includes(meant) ? `Did you mean ${quote(meant)} instead of ${quote(listed)}?` : [];
  });
}
