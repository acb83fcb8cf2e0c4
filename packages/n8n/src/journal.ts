// Notes on the production URL, for the form to show: the latest request of each kind, each failed event that has yet to
// succeed ("owed"), and each type that was dropped.
import { createHash } from "node:crypto";
import type { RequestOutcome } from "@hookvet/core/adapter";
import { quote } from "@hookvet/core/internal";
import { type Context, credentialIdOf, textOf } from "./configuration.js";
import { host } from "./host.js";
import { parameterFor, presetNamed } from "./senders.js";
import { throttle } from "./throttle.js";
import type { Verdict } from "./verdict.js";

const KEEP_SECONDS = 7 * 86_400;
const MOST = { owed: 100, dropped: 20 };

export interface Entry extends Pick<Verdict, "topic" | "heading" | "detail" | "suggestions"> {
  /** A later note with the same name replaces this one. */
  readonly name: string;
  /** `overflow` says that the list of owed events has had to forget some. */
  readonly list: "latest" | "owed" | "dropped" | "overflow";
  readonly time: number;
  /** The same for each try of one event. */
  readonly event?: string | undefined;
  /** How a list names it. */
  readonly label?: string;
}

/** Any event that is handled shows that these problems are over. */
const RESOLVED_BY_ANY_EVENT = ["mistake", "store_unavailable"];
/** After these, the sender has no reason to send the event again. */
const SETTLED = ["handled", "duplicate", "dropped"];
/** These refuse one copy of an event, and say nothing of whether it has run. */
const ABOUT_A_COPY = ["in_progress", "replay_altered"];

const inProcess = new Map<string, Map<string, Entry>>();
const mayShare = throttle(1000);

const digest = (data: string | Uint8Array) => createHash("sha256").update(data).digest("base64url");

/** n8n checks that the editor's user may use the credential, but not that the node which it names is theirs. */
function keyOf(context: Context): string {
  const settings = presetNamed(textOf(context, "sender"))?.settings.map(({ name }) => parameterFor(name)) ?? [];
  const parameters = ["sender", "path", ...settings].map((name) => textOf(context, name));
  return `notes:${digest(JSON.stringify([credentialIdOf(context, "hookvetApi"), parameters]))}`;
}

async function write(key: string, entry: Entry): Promise<void> {
  const { queue } = host();
  if (!queue) {
    const entries = inProcess.get(key) ?? new Map();
    // So that entries of the same millisecond stay in order.
    entries.delete(entry.name);
    return void inProcess.set(key, entries.set(entry.name, entry));
  }
  // In queue mode, the process that serves the editor may see no request at all. Redis gets one of a kind a second.
  if (entry.list !== "owed" && !mayShare(key + entry.name)) return;
  await queue.redis().hset(queue.prefix + key, entry.name, JSON.stringify(entry));
  await queue.redis().expire(queue.prefix + key, KEEP_SECONDS);
}

/** Newest first. */
async function read(key: string): Promise<Entry[]> {
  const { queue } = host();
  const entries: Entry[] = queue
    ? (await queue.redis().hvals(queue.prefix + key)).map((text) => JSON.parse(text))
    : [...(inProcess.get(key)?.values() ?? [])];
  return entries.reverse().sort((a, b) => b.time - a.time);
}

async function erase(key: string, entries: readonly Entry[]): Promise<void> {
  const { queue } = host();
  for (const { name } of entries) {
    if (queue) await queue.redis().hdel(queue.prefix + key, name);
    else inProcess.get(key)?.delete(name);
  }
}

/** Another event's success says nothing about one that failed. Only that of the same event does. */
function isResolvedBy(entry: Entry, topic: string, event: string | undefined): boolean {
  if (entry.list === "latest" && RESOLVED_BY_ANY_EVENT.includes(entry.topic)) return topic === "handled";
  if (event === undefined || entry.event !== event) return false;
  return entry.list === "dropped" ? topic === "handled" : entry.list === "owed" || entry.topic === "in_progress";
}

function entriesFor(
  { topic, heading, detail, droppedTypes, suggestions }: Verdict,
  { envelope }: RequestOutcome,
): Entry[] {
  const event = envelope && digest(envelope.id ? JSON.stringify([envelope.tenant, envelope.id]) : envelope.body);
  const entry = { topic, heading, detail, event, time: Date.now() };
  if (droppedTypes) {
    return droppedTypes.map((label) => ({ ...entry, list: "dropped", name: `dropped ${label}`, label, suggestions }));
  }
  if (!envelope || [...SETTLED, ...ABOUT_A_COPY].includes(topic)) return [{ ...entry, list: "latest", name: topic }];
  const { type, id } = envelope;
  const label = `${type ? quote(type) : "An event"} with ${id ? `the id ${quote(id)}` : "no id"}`;
  return [{ ...entry, list: "owed", name: `owed ${event}`, label }];
}

async function trim(key: string, list: keyof typeof MOST): Promise<void> {
  const surplus = (await read(key)).filter((entry) => entry.list === list).slice(MOST[list]);
  await erase(key, surplus);
  if (list === "owed" && surplus[0]) await write(key, { ...surplus[0], list: "overflow", name: "overflow" });
}

/** It never rejects, since nothing must fail for want of a note. */
export async function note(context: Context, verdict: Verdict, outcome: RequestOutcome): Promise<void> {
  try {
    const key = keyOf(context);
    const entries = entriesFor(verdict, outcome);
    const { list, event } = entries[0] as Entry;
    if (SETTLED.includes(verdict.topic)) {
      const resolved = (await read(key)).filter((entry) => isResolvedBy(entry, verdict.topic, event));
      await erase(key, resolved);
    }
    for (const entry of entries) await write(key, entry);
    if (list === "owed" || list === "dropped") await trim(key, list);
  } catch {
    // The form and the log already show a host or a Redis that does not work.
  }
}

/** Newest first. */
export async function recentRequests(context: Context): Promise<Entry[]> {
  return (await read(keyOf(context))).filter(({ time }) => time > Date.now() - KEEP_SECONDS * 1000);
}
