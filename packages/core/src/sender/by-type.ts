import { setupError } from "../problem/problem.js";
import { quote } from "../util/quote.js";

/** Finds the entry for an event. `readAction` is called only if a key could depend on it, since it decodes the body. */
export type ByType<Value> = (type: string | undefined, readAction: () => string | undefined) => Value | undefined;

/**
 * Compiles a map whose keys are types (`issues`), types with an action (`issues.opened`), prefixes (`invoice.*`)
 * or `*`. The most specific key that matches is the one that counts.
 */
export function byType<Value>(entries: readonly (readonly [key: string, value: Value])[]): ByType<Value> {
  const odd = entries.find(([key]) => key.slice(0, -1).includes("*") || key !== key.trim());
  if (odd) throw setupError(`the key ${quote(odd[0])} would match nothing. A * may only end a key, as in "invoice.*".`);

  const exact = new Map(entries.filter(([key]) => !key.endsWith("*")));
  const prefixes = entries
    .flatMap(([key, value]) => (key.endsWith("*") ? [[key.slice(0, -1), value] as const] : []))
    .sort(([a], [b]) => b.length - a.length);
  const withActions = new Set(entries.map(([key]) => key.slice(0, Math.max(key.lastIndexOf("."), 0))));

  return (type = "", readAction) => {
    const action = type && withActions.has(type) ? readAction() : undefined;
    const full = `${type}.${action ?? ""}`;
    const found = (action === undefined ? undefined : exact.get(full)) ?? exact.get(type);
    return found ?? prefixes.find(([prefix]) => full.startsWith(prefix))?.[1];
  };
}
