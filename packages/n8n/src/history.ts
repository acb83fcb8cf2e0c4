// The part of the form's notice that says what the production URL has been getting.
import type { Entry } from "./journal.js";
import { html, line, warning } from "./wording.js";

const SHOWN_KINDS = 4;
const SHOWN_OWED = 10;
const SUCCESS_TOPICS = ["handled", "duplicate", "handshake"];

type Clock = (time: number) => string;

/** Whether a request was refused, failed or was dropped. */
export const hasFailures = (entries: readonly Entry[]): boolean =>
  entries.some(({ topic }) => !SUCCESS_TOPICS.includes(topic));

function owedEvents(entries: readonly Entry[], when: Clock): string[] {
  const owed = entries.filter(({ list }) => list === "owed");
  const overflow = entries.find(({ list }) => list === "overflow");
  const count = owed.length === 1 ? "1 event has" : `${owed.length} events have`;
  const lines = [
    owed.length > 0 && warning(`${count} yet to be handled.`, "Each leaves this list once it is resent and succeeds."),
    ...owed.slice(0, SHOWN_OWED).map(({ time, label, topic }) => html(`${when(time)}: ${label} (${topic})`)),
    owed.length > SHOWN_OWED && `And ${owed.length - SHOWN_OWED} earlier.`,
    overflow && warning("More failed than this list holds.", `It has lost some from up to ${when(overflow.time)}.`),
  ].filter(Boolean);
  return lines.length > 0 ? [lines.join("<br>")] : [];
}

function droppedTypes(entries: readonly Entry[], when: Clock): string[] {
  const dropped = entries.filter(({ list }) => list === "dropped");
  if (!dropped[0]) return [];
  const types = `These types are not among the Event Types: ${dropped.map(({ label }) => label).join(", ")}.`;
  const detail = [types, ...new Set(dropped.flatMap(({ suggestions = [] }) => suggestions))].join(" ");
  return [`${when(dropped[0].time)}<br>${line("Events were acknowledged and dropped.", detail)}`];
}

function latestOfEachKind(entries: readonly Entry[], when: Clock): string[] {
  return entries
    .filter(({ list }) => list === "latest" || list === "owed")
    .filter((entry, _, all) => entry === all.find(({ topic }) => topic === entry.topic))
    .slice(0, SHOWN_KINDS)
    .map(({ time, heading, detail }) => `${when(time)}<br>${line(`${heading}.`, detail)}`);
}

/** Takes the journal's entries, newest first, and gives paragraphs of HTML. */
export function describeHistory(entries: readonly Entry[], timeZone: string): string[] {
  const when: Clock = (time) =>
    new Date(time).toLocaleString("en-GB", { timeZone, dateStyle: "medium", timeStyle: "long" });
  const requests = [...latestOfEachKind(entries, when), ...droppedTypes(entries, when)];
  const heading = requests.length > 0 ? ["The latest requests to the production URL:"] : [];
  return [...owedEvents(entries, when), ...heading, ...requests];
}
