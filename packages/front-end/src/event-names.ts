import type { AnySender, Delivery } from "@hookvet/core";
import { type Message, textAt } from "@hookvet/core/preset";

/** Every name under which a list can ask for this event: its type, with its action, and the types that it sums up. */
export function namesOf({ definition }: AnySender, { type, event }: Delivery): string[] {
  const action = textAt(event, "action");
  const summed = definition.summarises?.({ payload: event } as Message)?.types ?? [];
  return [...(type ? [type] : []), ...(type && action ? [`${type}.${action}`] : []), ...summed];
}
