// Lists and counts entries through the sorted sets of their states and labels.

import type { EntryState } from "@hookvet/core";
import type { Counts } from "@hookvet/inbox";
import type { Search } from "../catalogue.js";
import { noCounts } from "../rows.js";
import type { Run } from "./scripts.js";

/** How many ids one script reads where sets must be crossed, so that Redis is never held for long. */
const PAGE = 1000;

/** An entry matches if it is in all of these. */
function setsOf(search: Search, state: EntryState): string[] {
  const kinds = (["name", "type", "tenant"] as const).filter((kind) => search[kind]);
  return kinds.length === 0 ? [state] : kinds.map((kind) => `${state}:${kind}:${search[kind]}`);
}

/** Gives pages of matching ids, newest first. Only the first page has the size that is asked for. */
async function* pages(run: Run, search: Search, state: EntryState, firstSize: number) {
  const sets = setsOf(search, state);
  for (let to: string | null = search.to, limit = firstSize; to; limit = PAGE) {
    const page: [string | null, string[]] = await run("page", { sets, from: search.from, to, limit });
    yield page[1];
    to = page[0];
  }
}

export async function newestIds(run: Run, search: Search, limit: number): Promise<string[]> {
  async function newestIn(state: EntryState): Promise<string[]> {
    const ids: string[] = [];
    for await (const page of pages(run, search, state, limit)) if (ids.push(...page) >= limit) break;
    return ids;
  }
  // An entry that changes state meanwhile can be in two of the lists.
  const ids = new Set((await Promise.all(search.states.map(newestIn))).flat());
  return [...ids].sort().reverse().slice(0, limit);
}

export async function countBetween(run: Run, search: Search, edges: string[]): Promise<Counts[]> {
  async function countByReading(state: EntryState): Promise<number[]> {
    const counts = edges.slice(1).map(() => 0);
    for await (const page of pages(run, search, state, PAGE)) {
      for (const id of page) {
        const period = edges.findLastIndex((edge) => edge <= id);
        counts[period] = (counts[period] ?? 0) + 1;
      }
    }
    return counts;
  }

  const { states } = search;
  const sets = states.flatMap((state) => setsOf(search, state));
  const byState =
    sets.length === states.length
      ? await run<number[][]>("count", { sets, edges })
      : await Promise.all(states.map(countByReading));
  return edges.slice(1).map((_, period) => {
    const counts = noCounts();
    for (const [index, state] of states.entries()) counts[state] = byState[index]?.[period] ?? 0;
    return counts;
  });
}
