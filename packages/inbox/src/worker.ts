import type { Delivery, Outcome, OutcomeEntry } from "@hookvet/core";
import { Refusal } from "@hookvet/core/adapter";
import type { Endpoint } from "@hookvet/core/internal";
import {
  asRefusal,
  concluder,
  loadFormats,
  monotonicNow,
  type Result,
  run,
  STORE_TIMEOUT,
  storeProblem,
  withoutAttachments,
} from "@hookvet/core/internal";
import { outsideRequests } from "./async-context.js";
import type { Job, Step, Worker } from "./backend-types.js";
import { errorText, isTypeError } from "./error-text.js";
import { afterThisTurn } from "./event-loop.js";
import { traceIn, unpack } from "./format.js";
import type { StoredEnvelope } from "./head.js";
import { NO_HOST, refuseHostArguments } from "./host-arguments.js";
import { awaitCodeStep, failedStep, isDeferred, nextStep } from "./next-step.js";
import { NO_PROGRESS, type Progress, withAttempt } from "./progress.js";
import { afterCrash, isPoison, needsIsolation, quarantine } from "./quarantine.js";
import { lacksCode, NO_HANDLER } from "./receiver-code.js";
import { recorder } from "./record.js";
import type { Redactor } from "./redact.js";
import { forRound, messageIn, requireSender, withType } from "./rerun.js";
import type { InboxSettings } from "./settings.js";

const KILLS_PROCESS = {
  code: "kills_process",
  message: "The process died each time that this entry ran, also when it ran alone, so it will not be tried again.",
};

/** Runs one endpoint's stored entries, and decides what becomes of each. */
export function createWorker(endpoint: Endpoint, settings: InboxSettings, redactor: Redactor): Worker {
  const conclude = concluder(endpoint);
  // The inbox has already told repeats apart, so the default store would only spend memory.
  const runner = endpoint.options.store ? endpoint : { ...endpoint, store: undefined };

  function runEntry(job: Job, envelope: StoredEnvelope, progress: Progress): Promise<Result> {
    // Even decoding a body can exhaust a process, so that too happens under quarantine.
    const start = async () => {
      await loadFormats(endpoint.setup.sender);
      const message = messageIn(endpoint, envelope);
      const typed = forRound(withType(endpoint, envelope, message), job.id, progress.round);
      const handler = endpoint.findHandler(typed.type, message);
      if (!handler && envelope.receiverHad?.handler) throw new Refusal("handler_failed", NO_HANDLER);
      refuseHostArguments(endpoint, handler);
      const entry = { id: job.id, attempt: progress.failures + 1, isReplay: progress.isReplay ?? progress.round > 0 };
      const withEntry = handler && ((delivery: Delivery) => handler(Object.assign(delivery, { entry })));
      const prepared = { ...runner, findHandler: () => withEntry };
      return run(prepared, { envelope: typed, message, storeTime: STORE_TIMEOUT }, { host: [], signal: job.signal });
    };
    if (!needsIsolation(progress)) return quarantine().together(start);
    return quarantine().alone(async () => {
      await job.save({ ...progress, isAlone: true }).catch((error) => {
        throw storeProblem("inbox_failed", "The inbox failed, so the entry did not run.", error);
      });
      return start();
    });
  }

  async function attempt(job: Job): Promise<Outcome & { step: Step }> {
    const [startedAt, started] = [Date.now(), monotonicNow()];
    let progress = job.progress ?? NO_PROGRESS;
    let envelope: StoredEnvelope | undefined;
    let result: Result;
    try {
      if (job.abandonedAt !== undefined) {
        progress = afterCrash(progress, job.abandonedAt);
        // If this fails, so will the next write, and that one is reported.
        await job.save(progress).catch(() => {});
      }
      envelope = unpack(job);
      requireSender(endpoint, envelope);
      if (isPoison(progress)) throw new Refusal("handler_failed", KILLS_PROCESS);
      result = await runEntry(job, envelope, progress);
    } catch (error) {
      result = { kind: "refused", problem: asRefusal(error) };
    }

    const number = progress.failures + 1;
    const awaitsCode = lacksCode(result, envelope?.receiverHad);
    const isSameDelay = progress.delays > 0 && progress.attempts.at(-1)?.error?.code === result.problem?.code;
    // A long outage would otherwise push the handler's own errors out of the record.
    if (!(isSameDelay && (awaitsCode || isDeferred(result)))) {
      const { problem } = result;
      const text = problem ? errorText(problem, endpoint) : "";
      const error = problem && { code: problem.code, message: redactor.redact(text, envelope?.tenant) };
      progress = withAttempt(progress, { startedAt, duration: Math.round(monotonicNow() - started), error });
    }
    const repeatsEnd = envelope ? envelope.receivedAt + envelope.identity.keepFor : 0;
    let step: Step;
    if (isPoison(progress)) step = failedStep(progress);
    else if (awaitsCode) step = awaitCodeStep(progress);
    else step = nextStep(result, progress, settings, repeatsEnd);
    const nextAttemptAt = step.state === "waiting" ? new Date(step.runAt) : undefined;
    const entry = { id: job.id, attempt: number, state: step.state, nextAttemptAt };
    return { ...conclude({ ...result, entry, next: whatFollows(entry, result) }, envelope, [], started), step };
  }

  /** A sentence for the log on what becomes of an entry whose attempt failed. */
  function whatFollows({ id, nextAttemptAt }: OutcomeEntry, { problem }: Result): string {
    const next = nextAttemptAt
      ? `The inbox tries entry ${id} again at ${nextAttemptAt.toISOString()}.`
      : `The inbox keeps entry ${id} until you replay it.`;
    return !endpoint.frontEnd && isTypeError(problem?.cause) ? `${next} ${NO_HOST}` : next;
  }

  function report(message: string, error?: unknown): void {
    const cause = error === undefined ? undefined : withoutAttachments(error);
    endpoint.reporter.log("inbox", message, cause);
  }

  async function traced(job: Job): Promise<Step> {
    // An entry may be taken in the commit that stores it. Its reply must leave before a handler can block the process.
    await new Promise<void>((resolve) => afterThisTurn(resolve));
    const { telemetry } = endpoint.options;
    const work = () => attempt(job);
    const outcome = telemetry?.around({ endpoint: endpoint.name, isAttempt: true, trace: traceIn(job) }, work);
    return (await (outcome ?? work())).step;
  }

  return {
    attempt: (job) => outsideRequests(() => traced(job)),
    record: recorder(report, endpoint.reporter, settings.lease),
    report,
  };
}
