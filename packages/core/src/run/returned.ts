// What a handler's return value says about its work.
import { isResponse } from "../request/reply.js";
import { isThenable } from "../util/timing.js";

/** How deep nested lists are searched. The limit also stops a list that contains itself. */
const MAX_DEPTH = 4;

/** Whether a value stands for work that has not ended: a promise, or a list with one in it, as from `map`. */
export function isPending(value: unknown, depth = 0): boolean {
  if (isThenable(value)) return true;
  return Array.isArray(value) && depth < MAX_DEPTH && value.some((item) => isPending(item, depth + 1));
}

/** Waits for every promise in a value. It throws only after all have settled, so that no retry overlaps them. */
export async function finished(pending: unknown, depth = 0): Promise<unknown> {
  const value = await pending;
  if (!Array.isArray(value) || !isPending(value, depth)) return value;
  const parts = await Promise.allSettled(value.map((item) => finished(item, depth + 1)));
  return parts.map((part) => {
    if (part.status === "rejected") throw part.reason;
    return part.value;
  });
}

type Fields = Record<PropertyKey, unknown>;

/** Says what is wrong with an HTTP response that failed, or with a lazy value. Anything else is data. */
function flawIn(value: Fields): string | undefined {
  const status = [value.status, value.statusCode].find(Number.isInteger) as number;
  const isHttp = (value.headers ?? value.statusText) != null;
  if (isResponse(value) ? !value.ok : isHttp && status >= 300 && status <= 599) {
    return `an HTTP response with the status ${status}. If that is no sign of failure, return nothing`;
  }
  const isLazy =
    /Generator$/.test(value[Symbol.toStringTag] as string) ||
    (typeof value.subscribe === "function" && typeof value.pipe === "function");
  return isLazy ? "a generator or an Observable, which nothing runs. Await its work" : undefined;
}

const returned = (what: string) => ({ error: new Error(`The handler returned ${what}.`) });

/** Finds a failure in what a handler returned. Its arguments, `given`, and its event never count as one. */
export function failureIn(value: unknown, given: readonly unknown[], depth = 0): { error: unknown } | undefined {
  if (!value || Object(value) !== value || given.includes(value) || value === (given[0] as Fields).event)
    return undefined;
  if (typeof value === "function") {
    return depth ? undefined : returned("a function, which nothing runs. Call it, or return nothing");
  }
  if (Array.isArray(value)) {
    for (const item of depth < MAX_DEPTH ? value : []) {
      const found = failureIn(item, given, depth + 1);
      if (found) return found;
    }
    return undefined;
  }
  if (value instanceof Error || Object.prototype.toString.call(value) === "[object Error]") return { error: value };

  const fields = value as Fields;
  // What Promise.allSettled gives has exactly these two fields. A row may have them among others.
  const names = depth > 0 && typeof fields.status === "string" && Object.keys(fields).join();
  if (names === "status,reason" && fields.status === "rejected") return { error: fields.reason };
  if (names === "status,value" && fields.status === "fulfilled") return failureIn([fields.value], given, depth);
  const flaw = flawIn(fields);
  return flaw ? returned(flaw) : undefined;
}
