import type { AnySender, Delivery } from "@hookvet/core";
import { didYouMean, quote } from "@hookvet/core/internal";
import { type Message, textAt } from "@hookvet/core/preset";

/** Every name under which a list can ask for this event: its type, with its action, and the types that it sums up. */
export function namesOf({ definition }: AnySender, { type, event }: Delivery): string[] {
  const action = textAt(event, "action");
  const summed = definition.summarises?.({ payload: event } as Message)?.types ?? [];
  return [...(type ? [type] : []), ...(type && action ? [`${type}.${action}`] : []), ...summed];
}

/** What to call a skipped event that has these `names`. Its action is included if `listed` has others of its type. */
export function skippedName(listed: readonly string[], type: string, names: readonly string[]): string {
  const hasAction = (name: string) => name.startsWith(`${type}.`);
  return (listed.some(hasAction) && names.find(hasAction)) || type;
}

/** Any action after a real type counts as spelled right, because real ones are alike: `opened` and `reopened`. */
const isSpelledLike = (entry: string, real: string) =>
  `${entry}.`.startsWith(`${real}.`) || (entry.endsWith("*") && real.startsWith(entry.slice(0, -1)));

/**
 * Asks "Did you mean" about each listed type that is near one of `names`, which are by default the sender's known
 * types. It is a guess, so use it only for messages.
 */
export function suggestionsFor(listed: readonly string[], known: readonly string[], names = known): string[] {
  const real = [...known, ...names];
  return listed.flatMap((entry) => {
    const meant = real.some((name) => isSpelledLike(entry, name)) ? undefined : didYouMean(entry, names);
    return meant && !listed.includes(meant) ? `Did you mean ${quote(meant)} instead of ${quote(entry)}?` : [];
  });
}
