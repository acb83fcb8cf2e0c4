// What the package of a backend needs.
export type {
  InboxBackend,
  Job,
  NewEntry,
  Packed,
  Selection,
  Step,
  StoredEntry,
  Summary,
  Worker,
  Working,
} from "./backend-types.js";
export { createInbox } from "./create-inbox.js";
export { afterThisTurn } from "./event-loop.js";
export type { Progress } from "./progress.js";
export { ENTRY_STATES } from "./queries.js";
export { type InboxSettings, inboxSettings } from "./settings.js";
