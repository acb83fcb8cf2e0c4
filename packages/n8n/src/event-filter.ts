import type { AnySender, Delivery } from "@hookvet/core";
import type { HeaderReader } from "@hookvet/core/adapter";
import { didYouMean, quote, schemesOf, setupError } from "@hookvet/core/internal";
import { valueAt } from "@hookvet/core/preset";
import { describeSender, type SenderDescription } from "@hookvet/front-end";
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

  /**
   * Asks "Did you mean" about each listed type that is near one of `names`, which are by default the sender's known
   * types. It is a guess, so it is only for messages.
   */
  suggestions(names = this.#about.eventTypes): string[] {
    const real = [...this.#about.eventTypes, ...names];
    return this.types.flatMap((listed) => {
      // An action after a real type is never doubted, because real ones are near each other: `opened` and `reopened`.
      const isReal = real.some((name) => `${listed}.`.startsWith(`${name}.`));
      const meant = isReal ? undefined : didYouMean(listed, names);
      return meant && !this.types.includes(meant) ? `Did you mean ${quote(meant)} instead of ${quote(listed)}?` : [];
    });
  }

  /** What to call a dropped event. Its action is included if the list has other actions of its type. */
  nameOf(type: string, names: readonly string[]): string {
    const hasAction = (name: string) => name.startsWith(`${type}.`);
    return (this.types.some(hasAction) && names.find(hasAction)) || type;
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
