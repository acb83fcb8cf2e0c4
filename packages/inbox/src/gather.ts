import { afterThisTurn } from "./turn.js";

/** Gives something to wait for while requests come in crowds, and nothing while they come one by one. */
export type Gather = () => Promise<void> | undefined;

/**
 * The requests of one turn of the event loop will share a commit, so none of them can be answered before that turn
 * ends. If they wait for it first, they take each step together, which is quicker than between system calls.
 * `onWait` is called whenever one waits.
 */
export function gatherer(onWait?: () => void): Gather {
  let endOfTurn: Promise<void> | undefined;
  let arrivals = 0;
  let wasCrowded = false;

  function endTurn(release: () => void): void {
    wasCrowded = arrivals > 1;
    arrivals = 0;
    endOfTurn = undefined;
    release();
  }

  return () => {
    arrivals++;
    endOfTurn ??= new Promise((resolve) => afterThisTurn(() => endTurn(resolve)));
    if (!wasCrowded) return undefined;
    onWait?.();
    return endOfTurn;
  };
}
