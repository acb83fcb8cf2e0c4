import type { Delivery } from "@hookvet/core";
import { envelopeOf } from "@hookvet/front-end";
import type { Request, Response } from "express";
import type { Config } from "../config/read-config.js";
import { MAX_STORED_RUN_SECONDS } from "../config/stored.js";
import type { LateSuccesses } from "../memory/late-successes.js";
import { conclude } from "./answer.js";
import { eventMessage } from "./messages.js";
import type { FlowRuns } from "./runs.js";

/** A request that is still open. An event from the inbox has none. */
export interface OpenRequest {
  readonly req: Request;
  readonly res: Response;
  hasReachedFlow?: boolean;
}

/** What core runs for an event: one function, or a map of the types that the form lists. */
export function handlersFor(
  config: Config,
  runs: FlowRuns,
  late: LateSuccesses,
  paramsIn: (url: string) => object,
): unknown {
  const { options, types, reply, timeout, sendsPayload, isBodyRead } = config;

  async function handle(delivery: Delivery, request?: OpenRequest) {
    if (request) request.hasReachedFlow = true;
    else await runs.untilFlowsRun();
    const envelope = envelopeOf(delivery);
    if (envelope.identity && late.take(envelope.identity)) return undefined;
    const message = eventMessage(options, delivery, request?.req ?? { params: paramsIn(envelope.request.url) });
    if (reply === "at-once") return runs.handOver(message);
    // No sender waits for a stored event, and a retry beside a run that is still alive would do the work twice.
    const limits = { timeout, timeoutIfBusy: request ? 0 : MAX_STORED_RUN_SECONDS };
    const answer = await runs.awaitReply(message, envelope, limits, late);
    return conclude(answer, { sendsPayload, isBodyRead, event: delivery.event }, request?.res);
  }
  return types.length > 0 ? Object.fromEntries(types.map((type) => [type, handle])) : handle;
}
