import type { Reason } from "@hookvet/core";
import { STATUSES } from "@hookvet/core/internal";
import { type Answer, isSuccess } from "../http.js";
import { messageOf } from "../misuse.js";
import { obstacleIn } from "../obstacle.js";
import { refusalIn } from "../refusal-advice.js";
import type { TestRequest } from "../test-event.js";
import { randomToken, takesUrlToken } from "../url-token.js";
import {
  type Builder,
  forged,
  outOfWindow,
  type Probe,
  repeated,
  respaced,
  tampered,
  unsigned,
  withUrlToken,
} from "./requests.js";

/** `unclear` is an answer that proves nothing, and `n/a` a check that this sender's scheme does not allow. */
type Result = "pass" | "fail" | "unclear" | "n/a";
type Verdict = [result: Result, detail: string];

export interface Finding {
  check: string;
  result: Result;
  status: number | null;
  detail: string;
}

interface Check {
  name: string;
  build: Builder;
  judge(answer: Answer, probe: Probe): Verdict;
}

/** Statuses that are about timing, repeats or load, and so say nothing of the signature. */
const INCONCLUSIVE_STATUSES = [408, 409, 429];

function mustAccept(passed: string, failed: string): Check["judge"] {
  return ({ status }) => {
    if (isSuccess(status)) return ["pass", passed];
    return status === 429 ? ["unclear", "The receiver is limiting the rate."] : ["fail", failed];
  };
}

/** `reason` is the one for which hookvet would refuse the request. */
function mustRefuse(reason: Reason, what: string, fix: string): Check["judge"] {
  return (answer, { events: { sender } }) => {
    const { status } = answer;
    if (isSuccess(status)) return ["fail", `Accepted ${what}. ${fix}`];
    const expected = sender.definition.statuses?.[reason] ?? STATUSES[reason];
    if (status >= 400 && status < 500 && !INCONCLUSIVE_STATUSES.includes(status)) {
      const advice = ` Prefer ${expected}: ${sender.name} does not retry a ${status}, so a wrong key would lose events.`;
      return ["pass", `Refused ${what}.${expected >= 500 ? advice : ""}`];
    }
    // A 503 may also mean that the request was let in, and the handler or the store then failed.
    const named = refusalIn(answer)?.reason as Reason | undefined;
    if (status === expected && (!named || STATUSES[named] < 500)) return ["pass", `Refused ${what}.`];
    const next = status === expected ? `The receiver says ${named}.` : `Refuse with ${expected}.`;
    return ["unclear", `This status does not show whether it acted on ${what}. ${next}`];
  };
}

function judgeGenuine(answer: Answer): Verdict {
  const obstacle = obstacleIn(answer);
  if (obstacle) return ["fail", obstacle];
  if (isSuccess(answer.status)) return ["pass", "Accepted a genuine event."];
  const refusal = refusalIn(answer);
  const hint = refusal
    ? `as ${refusal.reason}. ${refusal.advice}`
    : "with an answer that is not hookvet's. Check the address and the key, and that no login or CSRF check comes first.";
  return ["fail", `Refused a genuine event ${hint}`];
}

const CHECKS: readonly Check[] = [
  { name: "genuine", build: async ({ genuine }) => genuine, judge: judgeGenuine },
  {
    name: "respaced",
    build: respaced,
    judge: mustAccept(
      "Accepted a genuine event with unusual spacing.",
      "Refused a genuine event with unusual spacing. Verify the raw bytes, not JSON that was written again.",
    ),
  },
  {
    name: "tampered",
    build: tampered,
    judge: mustRefuse("signature_mismatch", "a change to signed data", "Check the body against the signature."),
  },
  {
    name: "forged",
    build: forged,
    judge: mustRefuse("signature_mismatch", "another key's signature", "Compare it with your own."),
  },
  {
    name: "unsigned",
    build: unsigned,
    judge: mustRefuse("missing_header", "an event with no signature", "Require one."),
  },
  {
    name: "stale",
    build: outOfWindow(-1),
    judge: mustRefuse("timestamp_too_old", "an old timestamp", "Limit its age."),
  },
  {
    name: "future",
    build: outOfWindow(1),
    judge: mustRefuse("timestamp_in_future", "a future timestamp", "Limit it in both directions."),
  },
  {
    name: "repeated",
    build: repeated,
    judge: mustAccept(
      "Acknowledged a retry. Only your own log shows whether the handler ran twice.",
      "Refused a retry, so the sender would keep trying. Answer 2xx without handling it again.",
    ),
  },
];

const URL_TOKEN_CHECKS: readonly Check[] = [
  {
    name: "no-token",
    build: withUrlToken(undefined),
    judge: mustRefuse("envelope_mismatch", "an event with no token in its URL", "Require one."),
  },
  {
    name: "wrong-token",
    build: withUrlToken(randomToken()),
    judge: mustRefuse("envelope_mismatch", "another token in the URL", "Compare it with your own."),
  },
];

async function attempt(check: Check, probe: Probe, request: TestRequest): Promise<Omit<Finding, "check">> {
  try {
    const answer = await probe.events.send(request);
    const [result, detail] = check.judge(answer, probe);
    return { result, status: answer.status, detail };
  } catch (error) {
    return { result: "fail", status: null, detail: messageOf(error) };
  }
}

/** Runs the checks in turn. If the genuine event fails, the rest are skipped: refusing everything must not pass. */
export async function runChecks(probe: Probe): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const check of takesUrlToken(probe.events.sender) ? [...CHECKS, ...URL_TOKEN_CHECKS] : CHECKS) {
    const request = await check.build(probe);
    let finding: Omit<Finding, "check">;
    if (typeof request === "string") finding = { result: "n/a", status: null, detail: request };
    else if (findings[0] && findings[0].result !== "pass") {
      finding = { result: "unclear", status: null, detail: "Not sent, because the genuine event was not accepted." };
    } else finding = await attempt(check, probe, request);
    findings.push({ check: check.name, ...finding });
  }
  return findings;
}
