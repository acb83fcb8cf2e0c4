// How entries are written in a catalogue. Users' servers hold these forms.
import { hash, randomInt } from "node:crypto";
import type { Counts } from "@hookvet/inbox";
import {
  ENTRY_STATES,
  type NewEntry,
  type Packed,
  type Selection,
  type StoredEntry,
  type Summary,
} from "@hookvet/inbox/backend";
import type { Batch, Labels, NewRow, Row, Search } from "./catalogue.js";

const TIME_DIGITS = 9;
const LATEST_TIME = 36 ** TIME_DIGITS - 1;
const LONGEST_LABEL = 100;

const digits = (value: number, length: number) => value.toString(36).padStart(length, "0");

/** An id starts with its time, so ids sort by arrival and a period is a range of ids. */
export const idAt = (time: number): string => digits(Math.min(Math.max(0, Math.ceil(time)), LATEST_TIME), TIME_DIGITS);

export const isId = (text: string): boolean => /^[\da-z]{20}$/.test(text);

let last = { time: -1, count: 0, start: "", end: "" };

/** The count tells apart this process's ids of one millisecond, and the random end tells them from another's. */
function newId(time: number): string {
  if (time !== last.time || last.count === 36 ** 3)
    last = { time, count: 0, start: idAt(time), end: digits(randomInt(36 ** 8), 8) };
  return last.start + digits(last.count++, 3) + last.end;
}

/** A sender's text may hold a NUL or be too long for an index, so it is quoted, or hashed. None at all is empty. */
export function labelOf(text: string | undefined): string {
  const quoted = JSON.stringify(text) ?? "";
  return quoted.length > LONGEST_LABEL ? hash("sha256", quoted) : quoted;
}

function labelsOf({ name, type, tenant }: Pick<Selection, keyof Labels>): Labels {
  return { name: labelOf(name), type: labelOf(type), tenant: labelOf(tenant) };
}

function summaryOf({ name, sender, type, tenant, deliveryId, receivedAt }: Summary): string {
  return JSON.stringify({ name, sender, type, tenant, deliveryId, receivedAt });
}

/** Writes entries for a catalogue. A payload is the head's length in four bytes, the head, and the body. */
export function batchOf(entries: readonly NewEntry[]): Batch {
  const summaries = entries.map(summaryOf);
  const room = entries.reduce((sum, { head, body }) => sum + 4 + Buffer.byteLength(head) + body.length, 0);
  const bytes = Buffer.allocUnsafe(summaries.reduce((sum, summary) => sum + Buffer.byteLength(summary), room));
  let end = 0;
  const rows = entries.map((entry, at): NewRow => {
    const summaryAt = end;
    const payloadAt = summaryAt + bytes.write(summaries[at] as string, summaryAt);
    const headSize = bytes.write(entry.head, payloadAt + 4);
    const bodyAt = bytes.writeUInt32BE(headSize, payloadAt) + headSize;
    bytes.set(entry.body, bodyAt);
    end = bodyAt + entry.body.length;
    const { key, formerKeys, name, type, tenant, receivedAt } = entry;
    const id = newId(receivedAt);
    return [id, key, formerKeys, labelOf(name), labelOf(type), labelOf(tenant), receivedAt, summaryAt, payloadAt, end];
  });
  return { rows, bytes };
}

export function entryOf({ id, summary, state, runAt, progress }: Row): StoredEntry {
  const { name, sender, type, tenant, deliveryId, receivedAt } = JSON.parse(summary);
  return { id, name, sender, type, tenant, deliveryId, receivedAt, state, runAt, progress: progressOf(progress) };
}

export const progressOf = (json: string | null): StoredEntry["progress"] => (json ? JSON.parse(json) : undefined);

export function packedIn(payload: Buffer): Packed {
  const end = 4 + payload.readUInt32BE();
  // A copy, since a client's buffer may hold other replies too.
  return { head: payload.toString("utf8", 4, end), body: new Uint8Array(payload.subarray(end)) };
}

export function searchOf(selection: Selection, before?: string): Search {
  const { state, since = 0, until = LATEST_TIME } = selection;
  const to = before !== undefined && before < idAt(until) ? before : idAt(until);
  return { ...labelsOf(selection), states: state ? [state] : ENTRY_STATES, from: idAt(since), to };
}

export const noCounts = (): Counts => ({ waiting: 0, running: 0, done: 0, failed: 0, unhandled: 0 });
