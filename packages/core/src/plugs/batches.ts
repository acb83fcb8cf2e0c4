import type { SenderDefinition } from "../sender/definition.js";
import { isHeaderSource, joinValues, valueAt, valueReader } from "../sender/sources.js";
import { eventOf } from "../verify/facts.js";
import type { Setup } from "../verify/setup.js";
import type { Plug } from "./plug.js";

/** The events in a payload: the items of a batch, or else the payload alone. */
export function itemsOf(sender: SenderDefinition, payload: unknown): unknown[] {
  const items = sender.batch === undefined ? undefined : valueAt(payload, sender.batch);
  return Array.isArray(items) ? items : [payload];
}

/** For a sender that posts several events at once. It names a delivery by all of its items. */
export const batches: Plug = {
  appliesTo: ({ definition }) => definition.batch !== undefined,
  verifier(setup) {
    const { sender } = setup;
    const readerOfEach: Setup["readerOfEach"] = (source) => {
      const read = valueReader(source);
      if (isHeaderSource(source)) return (message) => [read(message)];
      return (message) =>
        itemsOf(sender, eventOf(sender, message)).map((payload) => read({ header: message.header, payload }));
    };
    const readers = setup.schemes.map(({ definition: { type, id } }) => [
      type && readerOfEach(type),
      id && readerOfEach(id),
    ]);

    const readNaming: Setup["readNaming"] = (scheme, message) => {
      const [types = [], ids = []] = readers[setup.schemes.indexOf(scheme)]?.map((read) => read?.(message)) ?? [];
      const type = types.every((each) => each === types[0]) ? types[0] : undefined;
      return { type, id: joinValues(ids, ","), retry: undefined };
    };
    Object.assign(setup, { readerOfEach, readNaming });
  },
};
