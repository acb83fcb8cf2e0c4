import type { InboxSettings, Worker, Working } from "@hookvet/inbox/backend";
import type { Held, Queue } from "./queue.js";

/** Milliseconds between looks for what has fallen due, or was stored by another process. */
const POLL = 200;

/** Runs one endpoint's entries in this process. It holds no more of them in memory than are running. */
export class WorkLoop implements Working {
  readonly #name: string;
  readonly #queue: Queue;
  readonly #worker: Worker;
  readonly #concurrency: number;
  readonly #running = new Map<Held, { controller?: AbortController; ended: Promise<void> }>();
  readonly #poll: NodeJS.Timeout;
  readonly #renewal: NodeJS.Timeout;
  #taking: Promise<void> | undefined;
  #isWanted = false;
  #takesOver = true;
  #isStopped = false;

  constructor(name: string, queue: Queue, worker: Worker, { concurrency, lease }: InboxSettings) {
    this.#name = name;
    this.#queue = queue;
    this.#worker = worker;
    this.#concurrency = concurrency;
    this.#poll = setInterval(() => this.#look(), POLL).unref();
    this.#renewal = setInterval(() => this.#renew(), lease / 3).unref();
  }

  /** Takes what is due, if there is room. Called as an entry is stored, it shares that entry's commit. */
  wake(): void {
    this.#isWanted = true;
    if (this.#taking || this.#isStopped || this.#running.size >= this.#concurrency) return;
    const takesOver = this.#takesOver;
    this.#isWanted = false;
    this.#takesOver = false;
    this.#taking = this.#queue
      .take(this.#name, () => this.#held(), takesOver)
      .then((taken) => taken.forEach(this.#start, this))
      .catch((error) => this.#worker.report("No work could be taken from the inbox.", error))
      .finally(() => {
        this.#taking = undefined;
        if (this.#isWanted) this.wake();
      });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#poll);
    await this.#taking;
    await Promise.all([...this.#running.values()].map(({ ended }) => ended));
    clearInterval(this.#renewal);
  }

  #held(): Held[] {
    return [...this.#running.keys()];
  }

  #look(): void {
    try {
      this.#takesOver = true;
      if (this.#queue.hasWork(this.#name, this.#held())) this.wake();
    } catch (error) {
      this.#worker.report("The inbox could not be read.", error);
    }
  }

  #start(held: Held): void {
    const controller = new AbortController();
    const ended: Promise<void> = this.#worker
      .attempt({
        ...held,
        id: String(held.id),
        signal: controller.signal,
        save: (progress) => this.#queue.save(held, progress),
      })
      .then(async (step) => {
        // Recording the step ends the lease, which is no reason to abort the handler's signal.
        this.#running.set(held, { ended });
        await this.#worker.record(
          String(held.id),
          () => this.#queue.record(held, step),
          () => this.#isStopped,
        );
      })
      .finally(() => {
        this.#running.delete(held);
        this.wake();
      });
    this.#running.set(held, { controller, ended });
  }

  async #renew(): Promise<void> {
    if (this.#running.size === 0) return;
    try {
      const lost = await this.#queue.renew(this.#held());
      for (const held of lost) this.#running.get(held)?.controller?.abort(new Error("Another worker took the entry."));
    } catch (error) {
      this.#worker.report("The leases of running entries could not be renewed.", error);
    }
  }
}
