// The "http response" node alone cannot tell success from failure: it sends 200 for the `msg.statusCode`
// "ECONNREFUSED", and for whatever went wrong before the last "http request" node. So each message has a trail.
import type { FlowMessage, RedNode } from "../host.js";
import { canChoose, isRequest } from "./wiring.js";

/** What an "http request" node got from the service that it called. */
export interface ServiceCall {
  /** An HTTP status, or the code of a connection error. */
  readonly status: unknown;
  readonly payload: unknown;
  /** Whether a "catch" node has taken its error towards a reply. */
  readonly isCaught: boolean;
}

/** What has happened to a message on its way through the flow. */
export interface Trail {
  readonly lastCall?: ServiceCall;
  /** A call that failed, if no node since then could have looked at it and chosen what to do. */
  readonly unseenFailure?: ServiceCall | undefined;
}

/** A message as it reached a node. */
export interface Arrival extends Trail {
  readonly message: FlowMessage;
  readonly node: RedNode;
}

export const isSuccess = (status: unknown): boolean => Number(status) >= 200 && Number(status) < 300;

/** Whether the last thing that happened to a message went wrong, even if a node has seen that. */
export const hasFailed = ({ message, lastCall, unseenFailure }: Arrival): boolean =>
  !!(message.error || unseenFailure || (lastCall && !isSuccess(lastCall.status)));

/** The trail of a message that `node` sends on. */
export function trailAfter(node: RedNode, message: FlowMessage, trail: Trail, isCaught: boolean): Trail {
  if (isRequest(node)) {
    const lastCall = { status: message.statusCode, payload: message.payload, isCaught };
    return { lastCall, unseenFailure: trail.unseenFailure ?? (isSuccess(lastCall.status) ? undefined : lastCall) };
  }
  return trail.unseenFailure && canChoose(node) ? { ...trail, unseenFailure: undefined } : trail;
}
