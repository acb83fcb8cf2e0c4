import { type FindHandler, type Handler, logUnhandled } from "../endpoint/handlers.js";
import type { Plug } from "./plug.js";

/** Calls each handler, one after another, with the type that reached it. */
function inSequence(handlers: ReadonlyMap<Handler, string | undefined>): Handler {
  return async (delivery, ...host) => {
    const results: unknown[] = [];
    for (const [handler, type] of handlers) results.push(await handler({ ...delivery, type }, ...host));
    return results;
  };
}

/** For a delivery that summarises several events. A handler map runs the handler of each of their types. */
export const summaries: Plug = {
  appliesTo: ({ definition }) => !!definition.summarises,
  endpoint(steps, { reporter }) {
    const { findHandler, routes, setup } = steps;
    if (routes === "*") return;
    const findAll: FindHandler = (type, message) => {
      const own = findHandler(type, message);
      const summary = setup.sender.summarises?.(message);
      if (!summary) return own;
      if (summary.unlisted > 0) {
        const text = `A summary stands for ${summary.unlisted} more events than it lists, whose types are not known.`;
        reporter.log("unhandled", text);
      }
      const reached = new Map<Handler, string | undefined>();
      for (const name of new Set([type, ...summary.types])) {
        const handler = findHandler(name, message);
        if (handler && !reached.has(handler)) reached.set(handler, name);
        if (!handler && name !== undefined) logUnhandled(reporter, name);
      }
      return reached.size > (own ? 1 : 0) ? inSequence(reached) : own;
    };
    steps.findHandler = findAll;
  },
};
