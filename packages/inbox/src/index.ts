export type {
  Counts,
  Entry,
  EntryAttempt,
  EntryFilter,
  FullEntry,
  Inbox,
  InboxOptions,
  ListOptions,
  Period,
  TimelineOptions,
} from "./inbox.js";
export { giveUp, retryIn } from "./retry-control.js";
export { type WorkOptions, work } from "./work.js";
