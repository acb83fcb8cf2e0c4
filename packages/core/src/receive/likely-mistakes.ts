// Set-ups that work, but are seldom what was meant. Each is logged at start-up.
import type { Endpoint } from "../endpoint/endpoint.js";
import { routeKeys } from "../endpoint/handlers.js";
import { didYouMean } from "../sender/did-you-mean.js";
import { quote } from "../util/quote.js";

/** Whether some event could match both keys. */
function overlap(one: string, other: string): boolean {
  const covers = (wide: string, narrow: string) =>
    narrow.startsWith(wide.endsWith("*") ? wide.slice(0, -1) : `${wide}.`);
  return one === other || covers(one, other) || covers(other, one);
}

function logStrayTypes({ options, reporter }: Endpoint, keys: readonly string[]): void {
  const { schema, inline } = options;
  const named = {
    schema: schema && !("~standard" in schema) ? Object.keys(schema) : [],
    inline: Array.isArray(inline) ? inline : [],
  };
  for (const [option, types] of Object.entries(named)) {
    for (const type of types.filter((each) => !keys.some((key) => overlap(key, each)))) {
      reporter.log("set-up", `The ${option} option names ${quote(type)}, which no handler takes. Is it misspelt?`);
    }
  }
}

function logMisspeltKeys({ setup: { sender }, reporter }: Endpoint, keys: readonly string[]): void {
  const known = sender.eventTypes ?? [];
  for (const key of keys.filter((each) => !known.some((type) => overlap(each, type)))) {
    // A key may end in an action, which the known types do not list.
    const action = /[.:]([^.:*]*)$/.exec(key)?.[1];
    const meant = didYouMean(key, [
      ...known.map((type) => (action && !type.includes(".") ? `${type}.${action}` : type)),
      ...known,
    ]);
    if (meant) reporter.log("set-up", `A handler is for ${quote(key)}. Did you mean ${quote(meant)}?`);
  }
}

const routesByName = new WeakMap<object, Map<string, string>>();

function logSharedName({ options: { store, name }, routes, reporter }: Endpoint): void {
  if (!store || name === undefined) return;
  const known = routesByName.get(store) ?? new Map<string, string>();
  if ((known.get(name) ?? routes) !== routes) {
    reporter.log(
      "set-up",
      "Another route with other handlers has this name and store, so an event runs at only one of them.",
    );
  }
  routesByName.set(store, known.set(name, routes));
}

export function logLikelyMistakes(endpoint: Endpoint, handlers: unknown): void {
  const keys = routeKeys(handlers);
  logStrayTypes(endpoint, keys);
  logMisspeltKeys(endpoint, keys);
  // An edited route would look like a second one.
  if (!endpoint.reloads) logSharedName(endpoint);
}
