import type { Outcome, Problem } from "@hookvet/core";
import { type Attributes, type Span, SpanStatusCode } from "@opentelemetry/api";

/** A batch's joined ids can be very long. */
const LONGEST_VALUE = 256;

export function deliveryAttributes(about: Pick<Outcome, "endpoint" | "sender" | "type" | "id" | "tenant">): Attributes {
  return {
    "hookvet.endpoint": about.endpoint,
    "hookvet.sender": about.sender,
    "hookvet.type": about.type?.slice(0, LONGEST_VALUE),
    "hookvet.id": about.id?.slice(0, LONGEST_VALUE),
    "hookvet.tenant": about.tenant?.slice(0, LONGEST_VALUE),
  };
}

function markFailed(span: Span, { reason, code, message }: Problem): void {
  span.setAttributes({ "error.type": reason, "hookvet.code": code }).setStatus({ code: SpanStatusCode.ERROR, message });
}

export function endHandlerSpan(span: Span, problem: Problem | undefined): void {
  if (problem) markFailed(span, problem);
  try {
    if (problem?.cause instanceof Error) span.recordException(problem.cause);
  } catch {
    // A handler may throw anything, even a value that throws when it is read.
  }
  span.end();
}

export function endOutcomeSpan(span: Span, outcome: Outcome): void {
  const { kind, status, problem, entry } = outcome;
  span.setAttributes({
    ...deliveryAttributes(outcome),
    "hookvet.outcome": kind,
    "hookvet.reason": problem?.reason,
    "hookvet.status": status,
    "hookvet.entry": entry?.id,
    "hookvet.attempt": entry?.attempt,
  });
  // As with HTTP servers, a refusal that the caller caused is no error of ours.
  if (problem && (kind === "failed" || status >= 500)) markFailed(span, problem);
  span.end();
}
