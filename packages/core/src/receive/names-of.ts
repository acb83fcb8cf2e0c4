import type { Message } from "../request/message.js";
import type { AnySender } from "../sender/sender.js";
import { textAt } from "../sender/sources.js";
import type { Delivery } from "../verify/delivery.js";

/** Every name under which a list can ask for this event: its type, with its action, and the types that it sums up. */
export function namesOf({ definition }: AnySender, { type, event }: Delivery): string[] {
  const action = textAt(event, "action");
  const summed = definition.summarises?.({ payload: event } as Message)?.types ?? [];
  return [...(type ? [type] : []), ...(type && action ? [`${type}.${action}`] : []), ...summed];
}
