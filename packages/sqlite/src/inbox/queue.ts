// What workers change. None of it waits for the disk: after a power cut, an entry at worst runs again.
import type { Job, Packed, Progress, Step } from "@hookvet/inbox/backend";
import type { SqliteFile } from "../file.js";
import { hasEnded, thisProcess } from "../liveness.js";
import { JOIN_TURNS, progressIn } from "./tables.js";

const UNSYNCED = { durable: false };

/** An entry that a worker holds. Once another has taken it, nothing done with this has any effect. */
export interface Held extends Packed, Pick<Job, "progress" | "abandonedAt"> {
  readonly id: number;
  readonly holder: string;
  /** As in its column. */
  readonly tenant: string;
}

export type Queue = ReturnType<typeof queue>;

export function queue({ prepare, write }: SqliteFile, lease: number, concurrency: number) {
  const running = prepare<{ id: number; due_at: number; process: string; taken_at: number }>(
    `SELECT id, due_at, process, taken_at FROM inbox_entries INDEXED BY inbox_by_state
    WHERE state = 'running' AND name = ?`,
  );
  const dueTurns = prepare<{ tenant: string }>(
    "SELECT tenant FROM inbox_turns WHERE name = ? AND due_at <= ? ORDER BY due_at LIMIT ?",
  );
  const nextWaiting = prepare<{ id: number; due_at: number }>(`SELECT id, due_at FROM inbox_entries
    INDEXED BY inbox_waiting WHERE state = 'waiting' AND name = ? AND tenant = ? ORDER BY due_at LIMIT 1`);
  const moveTurn = prepare("UPDATE inbox_turns SET due_at = ? WHERE name = ? AND tenant = ?");
  const dropTurn = prepare("DELETE FROM inbox_turns WHERE name = ? AND tenant = ?");
  const joinTurns = prepare(JOIN_TURNS);
  const markTaken = prepare(
    "UPDATE inbox_entries SET state = 'running', due_at = ?, holder = ?, process = ?, taken_at = ? WHERE id = ?",
  );
  const load = prepare<Packed & { tenant: string; progress: string | null }>(
    "SELECT tenant, progress, head, body FROM inbox_entries JOIN inbox_envelopes USING (id) WHERE id = ?",
  );
  const extend = prepare("UPDATE inbox_entries SET due_at = ? WHERE id = ? AND holder = ?");
  const setProgress = prepare("UPDATE inbox_entries SET progress = ? WHERE id = ? AND holder = ?");
  const setState = prepare(`UPDATE inbox_entries
    SET state = ?, due_at = ?, progress = ?, holder = NULL, process = NULL, taken_at = NULL WHERE id = ? AND holder = ?`);

  function hold(id: number, now: number, abandonedAt?: number): Held {
    const holder = crypto.randomUUID();
    markTaken.run(now + lease, holder, thisProcess(), now, id);
    const row = load.get(id);
    if (!row) throw new Error(`Entry ${id} has lost its envelope.`);
    return { ...row, id, holder, progress: progressIn(row.progress), abandonedAt };
  }

  /** A worker whose process was only busy or asleep must not take its own entries for a dead one's. */
  function abandoned(name: string, own: readonly Held[], now: number) {
    const others = running.all(name).filter(({ id }) => !own.some((held) => held.id === id));
    return others.filter((row) => row.due_at <= now || hasEnded(row.process));
  }

  /** One place is kept from each tenant, so that its slow entries cannot make the others wait. */
  function hasItsShare(tenant: string, held: readonly Held[]): boolean {
    return tenant !== "" && concurrency > 1 && held.filter((one) => one.tenant === tenant).length >= concurrency - 1;
  }

  /** Takes the tenant's first entry if it is due, and sends the tenant to the back of the line. */
  function takeTurn(name: string, tenant: string, now: number): Held | undefined {
    const first = nextWaiting.get(name, tenant);
    const held = first && first.due_at <= now ? hold(first.id, now) : undefined;
    const next = held ? nextWaiting.get(name, tenant) : first;
    if (next) moveTurn.run(Math.max(now, next.due_at), name, tenant);
    else dropTurn.run(name, tenant);
    return held;
  }

  function takeDue(name: string, own: readonly Held[], takesOver: boolean): Held[] {
    const now = Date.now();
    const held = [...own];
    for (const { id, taken_at } of takesOver ? abandoned(name, own, now) : []) {
      if (held.length < concurrency) held.push(hold(id, now, taken_at));
    }
    for (let hasMoved = true; hasMoved && held.length < concurrency; ) {
      hasMoved = false;
      // One more than there is room for, since a tenant may have its share already.
      for (const { tenant } of dueTurns.all(name, now, concurrency - held.length + 1)) {
        if (held.length === concurrency || hasItsShare(tenant, held)) continue;
        const taken = takeTurn(name, tenant, now);
        if (taken) held.push(taken);
        hasMoved = true;
      }
    }
    return held.slice(own.length);
  }

  return {
    /** Only reads, so that an idle worker leaves the write lock alone. */
    hasWork(name: string, own: readonly Held[]): boolean {
      const now = Date.now();
      return dueTurns.all(name, now, 1).length > 0 || abandoned(name, own, now).length > 0;
    },

    /** Takes as many entries as there is room for beside `own`. With `takesOver`, dead workers' entries come first. */
    take: (name: string, own: () => readonly Held[], takesOver: boolean) =>
      write(() => takeDue(name, own(), takesOver), UNSYNCED),

    /** Gives those that have gone to another worker. */
    renew: (all: readonly Held[]) =>
      write(() => all.filter(({ id, holder }) => extend.run(Date.now() + lease, id, holder) === 0), UNSYNCED),

    save: ({ id, holder }: Held, progress: Progress) =>
      write(() => void setProgress.run(JSON.stringify(progress), id, holder), UNSYNCED),

    record: ({ id, holder }: Held, step: Step) =>
      write(() => {
        const dueAt = step.state === "waiting" ? step.runAt : step.state === "failed" ? null : step.removeAt;
        const isRecorded = setState.run(step.state, dueAt, JSON.stringify(step.progress), id, holder) === 1;
        if (isRecorded && step.state === "waiting") joinTurns.run(id);
      }, UNSYNCED),
  };
}
