import { printable } from "../quote.js";
import { elapsed, isThenable } from "../timing.js";

const LINES_PER_MINUTE = 10;
/** Caps the memory of `logOnce`. A line may quote an unsigned header, so anyone could cause endless different ones. */
const MOST_REMEMBERED = 1000;

export interface Reporter {
  /** Logs a line, unless its topic has reached the limit for this minute. */
  log(topic: string, message: string, cause?: unknown, fields?: object): void;
  /** Logs a line the first time only. */
  logOnce(topic: string, message: string): void;
  /** Reserves a line and returns its writer, or undefined at the limit. The caller can then skip costly work. */
  reserve(topic: string): ((message: string, cause?: unknown, fields?: object) => void) | undefined;
  /** Calls a user's hook so that its failure is logged and changes nothing. */
  call<Args extends unknown[]>(hook: ((...args: Args) => unknown) | undefined, ...args: Args): void;
}

function toConsole(message: string, cause?: unknown): void {
  // With "%s", a sender's text is never read as a format.
  console.error("%s", message, ...(cause === undefined ? [] : [cause]));
}

/** A logger in pino's style, which takes its fields first. */
export interface Logger {
  error(fields: object, message: string): unknown;
  warn(fields: object, message: string): unknown;
}

/** A log line as data. `text` is the line without its "hookvet <endpoint>: <topic>: " prefix. */
export interface LogRecord {
  endpoint: string;
  topic: string;
  text: string;
  code?: string;
  type?: string;
  id?: string;
  tenant?: string;
}

export type Log = ((line: string, cause: unknown, record: LogRecord) => void) | Logger;

type Write = (line: string, cause: unknown, record: LogRecord) => void;

/** With `namesCause`, the line includes the cause, because many log functions drop their second argument. */
function writerFor(log: Log | undefined, namesCause: boolean): Write {
  if (!log) return toConsole;
  if ("warn" in log && "error" in log) {
    return (line, err, { text: _text, ...fields }) =>
      err === undefined ? log.warn(fields, line) : log.error({ ...fields, err }, line);
  }
  return (line, cause, record) => {
    const named = namesCause && cause instanceof Error ? ` ${printable(String(cause))}` : "";
    log(line + named, cause, { ...record, text: record.text + named });
  };
}

/** `label` names the endpoint in each line. */
export function createReporter(label: string, given: Log | undefined, namesCause: boolean): Reporter {
  const write = writerFor(given, namesCause);
  const logged = new Set<string>();
  const budgets = new Map<string, { until: number; lines: number }>();

  const reserve: Reporter["reserve"] = (topic) => {
    const time = elapsed();
    let budget = budgets.get(topic);
    let note = "";
    if (!budget || time >= budget.until) {
      if (budget && budget.lines > LINES_PER_MINUTE)
        note = ` (${budget.lines - LINES_PER_MINUTE} earlier ones were not logged)`;
      budget = { until: time + 60_000, lines: 0 };
      budgets.set(topic, budget);
    }
    if (++budget.lines > LINES_PER_MINUTE) return undefined;
    return (message, cause, fields) => {
      try {
        const text = message + note;
        write(`hookvet ${label}: ${topic}: ${text}`, cause, { endpoint: label, topic, text, ...fields });
      } catch (error) {
        toConsole("hookvet: the log function failed.", error);
      }
    };
  };
  const log: Reporter["log"] = (topic, message, cause, fields) => reserve(topic)?.(message, cause, fields);

  const hookFailed = (error: unknown) => log("hook", "A hook failed.", error);
  return {
    log,
    logOnce(topic, message) {
      const writeLine = logged.has(message) || logged.size >= MOST_REMEMBERED ? undefined : reserve(topic);
      if (writeLine) logged.add(message);
      writeLine?.(message);
    },
    reserve,
    call(hook, ...args) {
      try {
        const result = hook?.(...args);
        if (isThenable(result)) result.then(undefined, hookFailed);
      } catch (error) {
        hookFailed(error);
      }
    },
  };
}
