import type { RequestOutcome } from "../endpoint/outcome.js";

// Captured at load, so that a test's fake timers cannot delay a refusal.
const startTimer = setTimeout;

const nextTurn = () => new Promise((resolve) => startTimer(resolve));

/** What Hono's server for Node passes beside the request. Only HTTP/2 has a `stream`. */
interface NodeBindings {
  incoming?: { stream?: { closed: boolean; destroyed: boolean; destroy(): void } };
}

type Stream = NonNullable<NodeBindings["incoming"]>["stream"];

const isCut = (stream: Stream) => !!stream && (stream.closed || stream.destroyed);

async function afterAnyCut(stream: Stream): Promise<void> {
  await nextTurn();
  if (!isCut(stream)) return;
  // Node keeps a closed stream for as long as some of its body is unread.
  stream?.destroy();
  await nextTurn();
}

/**
 * Gives something to wait for, if the host cannot safely write the reply yet. On Node 20, writing to an HTTP/2 stream that is closed but not
 * yet destroyed throws an error that the host does not catch.
 */
export function untilWritable({ envelope }: RequestOutcome, bindings?: unknown): Promise<void> | undefined {
  const stream = (bindings as NodeBindings | undefined)?.incoming?.stream;
  return !envelope || isCut(stream) ? afterAnyCut(stream) : undefined;
}
