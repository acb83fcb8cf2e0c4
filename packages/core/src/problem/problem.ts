import type { Reason } from "./reasons.js";

export type Details = Readonly<Record<string, string | number | boolean | undefined>>;

/** What the reader of a message calls things. */
export interface Terms {
  /** The name of the option that mends this problem, or undefined if the reader has no such option. */
  readonly option: string | undefined;
  /** The reader's word for the handler, such as "workflow". */
  readonly handler: string;
  /** Whether the reader is writing code, and so can follow advice that needs it. */
  readonly isCode: boolean;
}

/** What is wrong, as data and as a sentence. Programs branch on `code`, never on `message`. */
export interface Wording {
  readonly code: string;
  /** For the developer: what happened and how to mend it. It never reaches the sender. */
  readonly message: string;
  /** The values that the message shows. They never include a key or an expected signature. */
  readonly details?: Details;
  /** The option or setting that mends it, if one does. */
  readonly option?: string;
  /** Words the message again in other terms. */
  readonly say?: (terms: Terms) => string;
}

/** Why a request was refused or a run failed. */
export interface Problem extends Omit<Wording, "say"> {
  readonly reason: Reason;
  /** What a handler, a key function or a store threw. */
  readonly cause?: unknown;
}

// Registered symbols, so that these are still recognised when a program has two copies of core.
const REFUSAL = Symbol.for("hookvet.refusal");
const SETUP_ERROR = Symbol.for("hookvet.setup-error");

const has = (value: unknown, brand: symbol) => (value as Record<symbol, unknown> | undefined)?.[brand] === true;

/**
 * A problem that a step throws to end a request.
 * It does not extend `Error`: anyone can cause one, and a stack trace costs more than a signature check.
 */
export class Refusal implements Problem {
  declare readonly reason: Reason;
  declare readonly code: string;
  declare readonly message: string;
  declare readonly details?: Details;
  declare readonly option?: string;
  declare readonly say?: Wording["say"];
  declare readonly cause: unknown;

  constructor(reason: Reason, said: Wording | string, cause?: unknown) {
    Object.assign(this, typeof said === "string" ? { code: reason, message: said } : said, { reason, cause });
  }

  get [REFUSAL](): boolean {
    return true;
  }

  static [Symbol.hasInstance](value: unknown): value is Refusal {
    return has(value, REFUSAL);
  }
}

/** hookvet's own steps throw only a `Refusal`, so any other error is blamed on the user's code. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const message = "A schema, or a function in the options, threw.";
  return new Refusal("handler_failed", { code: "option_threw", message }, error);
}

/** A mistake in the user's set-up, as opposed to a bad request. */
export interface SetupError extends TypeError {
  readonly problem: Wording;
}

export function setupError(said: Wording | string): SetupError {
  const problem = typeof said === "string" ? { code: "bad_setup", message: said } : said;
  // Not enumerable, so that an uncaught one prints its message once.
  const hidden = { problem: { value: problem }, [SETUP_ERROR]: { value: true } };
  return Object.defineProperties(new TypeError(`hookvet: ${problem.message}`), hidden) as SetupError;
}

export function isSetupError(error: unknown): error is SetupError {
  return has(error, SETUP_ERROR);
}

/** An adapter for one host was mounted on another, which would otherwise leave the request unanswered. */
export function wrongHost(expected: string): SetupError {
  return setupError(`this adapter takes ${expected}. Import webhook from the one for your host.`);
}
