// What the runtime tells a node's form.

/** A stored event whose last attempt failed. */
export interface FailedAttempt {
  readonly type: string | undefined;
  readonly id: string | undefined;
  /** Whether its attempts are used up. */
  readonly hasFailed: boolean;
  readonly error: string;
}

export interface InboxView {
  readonly waiting: number;
  readonly failed: number;
  /** Those that Event types did not let through. */
  readonly unhandled: number;
  /** The latest few. */
  readonly troubles: readonly FailedAttempt[];
}

/** The last thing that went wrong since the node was deployed. */
export interface LastProblem {
  readonly at: number;
  readonly text: string;
}

export interface NodeView {
  /** A key that a handshake delivered. It verifies nothing until the user saves it as the secret. */
  readonly offeredKey?: string | undefined;
  readonly lastProblem?: LastProblem | undefined;
  readonly inbox?: InboxView | undefined;
}

/** What the form's buttons do to stored events. */
export const ACTIONS = {
  "run-failed": ["replayAll", "failed"],
  "run-waiting": ["replayAll", "waiting"],
  "run-skipped": ["replayAll", "unhandled"],
  "discard-failed": ["removeAll", "failed"],
} as const;

export type Action = keyof typeof ACTIONS;
