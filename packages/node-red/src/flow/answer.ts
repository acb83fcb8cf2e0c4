import { isDeepStrictEqual } from "node:util";
import { type Reply, reply } from "@hookvet/core";
import { quote } from "@hookvet/core/internal";
import type { Response } from "express";
import { hasFixedStatus } from "../private-api.js";
import { FlowFailure } from "./failure.js";
import { type Arrival, isSuccess, type ServiceCall } from "./trail.js";

const PREPARING = ["set", "header", "setHeader", "type", "cookie", "clearCookie"];
const SENDING = ["send", "json", "jsonp", "end"];

type Call = [method: string, args: unknown[]];

/** What a flow replied. */
export interface Answer extends Arrival {
  readonly status: number;
  readonly body: unknown;
  /** Writes it, just as the flow gave it. */
  writeTo(res: Response): void;
}

/** A reply that is being put together. One node may set a header, and a later one send it. */
export interface Draft {
  readonly calls: Call[];
  status: number;
}

/** The part of Express's response that nodes use. It takes a reply down, so that it is judged before it is sent. */
export function recordAnswer(arrival: Arrival, draft: Draft, onAnswer: (answer: Answer) => void): object {
  function finish(body: unknown): void {
    const [calls, status] = [draft.calls.splice(0), draft.status];
    const writeTo = (res: Response) => {
      res.status(status);
      for (const [method, args] of calls) Reflect.apply(res[method as "send"], res, args);
    };
    onAnswer({ ...arrival, status, body, writeTo });
  }

  const res: Record<string, (...args: never[]) => unknown> = {
    get: () => undefined,
    status: (status: number) => {
      draft.status = Number(status);
      return res;
    },
    sendStatus: (status: number) => {
      draft.status = Number(status);
      return res.end?.();
    },
  };
  for (const method of [...PREPARING, ...SENDING]) {
    const record = (...args: unknown[]) => {
      draft.calls.push([method, args]);
      if (SENDING.includes(method)) finish(args[0]);
      return res;
    };
    res[method] = record;
  }
  return res;
}

export function serviceFailure({ status }: ServiceCall): FlowFailure {
  const what = typeof status === "number" ? `answered ${status}` : `could not be reached (${String(status)})`;
  return new FlowFailure(`failed: a service ${what}`, `The service that an "http request" node called ${what}.`);
}

/** The failure behind an answer, where the flow did not choose that answer. */
function hiddenFailure({ message, node, lastCall, unseenFailure }: Answer): FlowFailure | undefined {
  if (unseenFailure) return serviceFailure(unseenFailure);
  if (node.type !== "http response" || hasFixedStatus(node)) return undefined;
  const { statusCode } = message;
  if (lastCall && statusCode === lastCall.status && !isSuccess(statusCode)) return serviceFailure(lastCall);
  if (!statusCode || Number.parseInt(String(statusCode), 10)) return undefined;
  return new FlowFailure("failed in the flow", `msg.statusCode was ${quote(String(statusCode))}, which is no status.`);
}

export const isGood = (answer: Answer): boolean => isSuccess(answer.status) && !hiddenFailure(answer);

/** What a "catch" node caught. */
const caughtIn = ({ message }: Answer) => (message.error as { message?: unknown } | undefined)?.message;

/** Says why a branch failed. */
export function failureIn(result: Answer | FlowFailure): string {
  if (result instanceof FlowFailure) return result.message;
  return hiddenFailure(result)?.message ?? String(caughtIn(result) ?? `It replied with ${result.status}.`);
}

/** Whether the sender is to see a body that the flow gives, and what would be an accident. */
export interface BodyRule {
  readonly sendsPayload: boolean;
  /** Whether this sender acts on a reply's body, so that passing on a service's answer may be the flow's purpose. */
  readonly isBodyRead: boolean;
  readonly event: unknown;
}

function isBodyMeant({ body, message, lastCall }: Answer, { sendsPayload, isBodyRead, event }: BodyRule): boolean {
  if (!sendsPayload || message.error || isDeepStrictEqual(body, event)) return false;
  return isBodyRead || !lastCall || !isDeepStrictEqual(body, lastCall.payload);
}

/**
 * Ends a handler as the flow's answer says: it throws, writes the answer to `res`, gives a bare status, or gives
 * nothing for the sender's usual reply. An event from the inbox has no `res`.
 */
export function conclude(answer: Answer, rule: BodyRule, res: Response | undefined): Reply | undefined {
  const failure = hiddenFailure(answer);
  if (failure) throw failure;
  const { status } = answer;
  if (res && isBodyMeant(answer, rule)) return void answer.writeTo(res);
  // What a "catch" node caught says more than the status that the flow then chose.
  const caught = caughtIn(answer);
  if (caught && (status === 500 || (!res && !isSuccess(status))))
    throw new FlowFailure("failed in the flow", String(caught));
  return status === 200 ? undefined : reply(status);
}
