import type { AnySender, Delivery } from "@hookvet/core";
import type { HeaderReader } from "@hookvet/core/adapter";
import { quote, schemesOf, setupError } from "@hookvet/core/internal";
import { valueAt } from "@hookvet/core/preset";
import { describeSender, type SenderDescription, suggestionsFor } from "@hookvet/front-end";
import type { Configuration } from "./configuration.js";
import { CUSTOM } from "./senders.js";

/** Among the presets, a space belongs only in a known type or in a name like GitLab's "Push Hook". */
const lacksComma = (type: string) => /\s/.test(type) && !/^[A-Z][a-z]+( [A-Z][a-z]+)+$/.test(type);

/** The event types that start the workflow. With none, every event does. */
export class EventFilter {
  readonly types: readonly string[];
  readonly #sender: AnySender;
  readonly #about: SenderDescription;

  /** Throws for a filter that can match nothing, which would acknowledge every event and drop it. */
  constructor(sender: AnySender, { sender: choice, pickedTypes, typedTypes }: Configuration) {
    this.types = [...new Set([...pickedTypes, ...typedTypes])];
    this.#sender = sender;
    this.#about = describeSender(sender);
    const odd = this.types
      .filter((type) => !this.#about.eventTypes.includes(type))
      .find((type) => /[*"'`“”‘’[\]]/.test(type) || (choice !== CUSTOM && lacksComma(type)));
    if (odd) {
      throw setupError(
        `Event Types takes exact names with commas between them, and no wildcards or quotes, but has ${quote(odd)}.`,
      );
    }
    if (this.types.length > 0 && !this.#about.hasTypes) {
      throw setupError("Event Types needs a type in the sender definition.");
    }
  }

  /** Any "Did you mean" about the listed types. `names` are those of an event that has arrived. */
  suggestions(names?: readonly string[]): string[] {
    return suggestionsFor(this.types, this.#about.eventTypes, names);
  }

  /** The types of the events in a batch. */
  typesIn({ event, type }: Delivery, header: HeaderReader): (string | undefined)[] {
    const { definition } = this.#sender;
    const events = valueAt(event, definition.batch ?? "");
    if (!Array.isArray(events) || events.length === 0) return [type];
    return events.flatMap((each) =>
      schemesOf(definition).map(({ readers }) => readers.type?.({ header, payload: each })),
    );
  }

  /** An event whose type cannot be read may be a wanted one. */
  wantsAny(types: readonly (string | undefined)[]): boolean {
    return types.some((type) => type === undefined || this.types.includes(type));
  }
}
