import type { Reply } from "@hookvet/core";
import type { RequestOutcome } from "@hookvet/core/adapter";
import { quote } from "@hookvet/core/internal";
import type { Endpoint } from "./endpoint.js";
import type { N8nExchange } from "./exchange.js";
import { sentenceFor } from "./wording.js";

/** What became of a request, in the editor's words. */
export interface Verdict {
  /** The outcome's kind or its problem's reason, or one of the node's own: `mistake` and `dropped`. */
  readonly topic: string;
  readonly heading: string;
  readonly detail?: string | undefined;
  /** For the topic `dropped`, in quotes. */
  readonly droppedTypes?: readonly string[];
  /** For the topic `dropped`: any "Did you mean" about the Event Types. */
  readonly suggestions?: readonly string[] | undefined;
  readonly reply: Reply;
}

const HEADINGS: Partial<Record<RequestOutcome["kind"], string>> = {
  handled: "An event was handled",
  duplicate: "A repeat was recognised, and did not run",
  handshake: "A handshake was answered",
  refused: "A request was refused",
  failed: "An event failed",
};

const RETRY_ADVICE =
  "After you mend a node, publish again." +
  " If the sender is going to retry, do not also retry the execution by hand: both would run.";

/** By the Respond parameter, for the choices with which the workflow goes on after the reply. */
const EARLY_REPLIES: Record<string, Pick<Verdict, "heading" | "detail"> | undefined> = {
  onReceived: {
    heading: "An event was acknowledged, and its workflow was started",
    detail: "Only Executions shows how it ended. If it failed, retry it from there, since the sender will not.",
  },
  responseNode: {
    heading: "An event was acknowledged by the workflow",
    detail: "If a node failed after that reply, retry the run from Executions, since the sender will not.",
  },
};

const MOST_NAMED_TYPES = 20;

function dropped({ types, suggestions }: NonNullable<N8nExchange["filtered"]>, reply: Reply): Verdict {
  const droppedTypes = types.slice(0, MOST_NAMED_TYPES).map((type) => quote(type));
  const reason = `It is authentic, but its type, ${droppedTypes.join(", ")}, is not one of the Event Types.`;
  const heading = "An event was acknowledged and dropped";
  return { topic: "dropped", heading, detail: [reason, ...suggestions].join(" "), droppedTypes, suggestions, reply };
}

export function verdictOn(outcome: RequestOutcome, endpoint: Endpoint, exchange: N8nExchange): Verdict {
  const { kind, problem, reply } = outcome;
  const { filtered, responseMode } = exchange;
  if (endpoint.mistake)
    return { topic: "mistake", heading: "Every request is refused", detail: endpoint.mistake, reply };
  if (filtered && !problem) return dropped(filtered, reply);
  const heading = HEADINGS[kind] ?? kind;
  if (!problem) return { topic: kind, heading, reply, ...(kind === "handled" && EARLY_REPLIES[responseMode]) };
  const sentences = [problem.message, problem.cause && sentenceFor(problem.cause), kind === "failed" && RETRY_ADVICE];
  const detail = sentences.filter(Boolean).join(" ");
  return { topic: problem.reason, heading: `${heading} (${problem.reason})`, detail, reply };
}
