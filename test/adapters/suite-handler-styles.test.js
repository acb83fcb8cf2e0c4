// The adapter suite's property: however a handler is written, a 2xx means that its work succeeded, and after
// a failure the retry runs. HANDLER_SEED picks other handlers.
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { memoryStore, reply } from "hookvet";
import { describe, expect, test } from "vitest";
import { alert, microb2bRequest } from "../support/deliveries.js";
import { hosts, middlewareHosts } from "./hosts.js";
import { mountOn } from "./mount.js";
import { slowlySettling } from "./slow-store.js";

const SEED = Number(process.env.HANDLER_SEED ?? 1);
const RUNS = 40;
const MAX_RUN_TIME = 0.25;

const throwing = (error) => {
  throw error;
};

/** How a handler tells that its work went well or badly. `answer` is the host's own way of returning a status. */
const RETURNING = {
  "throws an Error": (isOk) => isOk || throwing(new Error("failed")),
  "throws text": (isOk) => isOk || throwing("failed"),
  "throws nothing at all": (isOk) => isOk || throwing(undefined),
  "returns an Error": (isOk) => (isOk ? "saved" : new Error("failed")),
  "returns reply()": (isOk, { status }) => reply(isOk ? 202 : status),
  "returns a Response": (isOk, { status }) => new Response(null, { status: isOk ? 202 : status }),
  "returns a client's result": (isOk, { status }) => ({ status: isOk ? 201 : status, statusText: "", error: null }),
  "returns a statusCode": (isOk, { status }) => ({ statusCode: isOk ? 200 : status, headers: {} }),
  "returns a list of promises": (isOk) => [sleep(1), sleep(2).then(() => isOk || throwing(new Error("failed")))],
  "answers as its host does": (isOk, { status, answer }) => answer(isOk ? 202 : status),
};

/** The same through a response that can be written to at any time. */
const RESPONDING = {
  "answers twice": (isOk, { status, respond }) => {
    if (!isOk) respond(status);
    respond(200);
  },
  "answers, and then tidies up": (isOk, { status, respond }) => {
    respond(isOk ? 200 : status);
    return sleep(5);
  },
  "answers, and then throws": (isOk, { status, respond }) => {
    respond(isOk ? 200 : status);
    return sleep(5).then(() => throwing(new Error("tidying up failed")));
  },
  "acknowledges, and fails in the same breath": (isOk, { respond }) => {
    respond(200);
    if (!isOk) throw new Error("failed");
  },
};

/** A route behind middleware must answer. Its errors go to the host's own error handler. */
const ROUTING = {
  "answers as its host does": RETURNING["answers as its host does"],
  "throws, or answers": (isOk, { answer }) => (isOk ? answer(204) : throwing(new Error("failed"))),
};

const WRAPPERS = {
  bare: (handler) => handler,
  "rest parameters":
    (handler) =>
    (...args) =>
      handler(...args),
  "named parameters": (handler) => (delivery, first, second) => handler(delivery, first, second),
  "the delivery and the rest":
    (handler) =>
    (delivery, ...args) =>
      handler(delivery, ...args),
  async:
    (handler) =>
    async (...args) =>
      await handler(...args),
  bound: (handler) => handler.bind(null),
  "a thenable":
    (handler) =>
    (...args) => {
      const result = (async () => handler(...args))();
      // biome-ignore lint/suspicious/noThenProperty: query builders look like this
      return { then: (resolve, reject) => result.then(resolve, reject) };
    },
};

function stylesFor(host) {
  const twice = host.respond ? { "answers twice": RESPONDING["answers twice"] } : {};
  return host.isMiddleware ? { ...ROUTING, ...twice } : { ...RETURNING, ...(host.respond && RESPONDING) };
}

const plans = (host) =>
  fc.record({
    style: fc.constantFrom(...Object.keys(stylesFor(host))),
    wrapper: fc.constantFrom(...Object.keys(WRAPPERS)),
    isAsync: fc.boolean(),
    hasSlowStore: fc.boolean(),
    status: fc.constantFrom(302, 400, 409, 500, 503),
    // What happens on each run before the one that succeeds.
    mishaps: fc.array(
      fc.oneof({ arbitrary: fc.constant("fails"), weight: 12 }, { arbitrary: fc.constant("overruns"), weight: 1 }),
      { maxLength: 2 },
    ),
  });

/** A handler that declares the response and returns data is waited for, in case it answers from a callback. */
const neverAnswers = (host, { style, wrapper }) =>
  host.respond && !host.isMiddleware && wrapper === "named parameters" && /^(throws|returns (?!reply))/.test(style);

/** Makes the handler of a plan. `runs` gets each run's fate as it starts, and `work.isDone` is set by a success. */
function handlerFor(host, { style, wrapper, isAsync, status, mishaps }, runs, work) {
  return WRAPPERS[wrapper]((delivery, ...args) => {
    const fate = mishaps[runs.length] ?? "succeeds";
    runs.push(fate);
    const tools = {
      status,
      answer: (code) => host.answer(code)(delivery, ...args),
      respond: (code) => host.respond(code, ...args),
    };
    const end = () => {
      if (fate === "succeeds") work.isDone = true;
      return stylesFor(host)[style](fate !== "fails", tools);
    };
    // One that overruns stops halfway, and then reports a success all the same.
    if (fate === "overruns")
      return new Promise((resolve) => delivery.signal.addEventListener("abort", resolve))
        .then(() => sleep(5))
        .then(end);
    return isAsync ? sleep(2).then(end) : end();
  });
}

describe.each([...hosts, ...middlewareHosts])("$name", (host) => {
  test(`acknowledges only work that succeeded, and runs the retry of any that did not (seed ${SEED})`, () =>
    fc.assert(
      fc.asyncProperty(plans(host), async (plan) => {
        const [runs, work] = [[], { isDone: false }];
        const options = {
          store: plan.hasSlowStore ? slowlySettling(memoryStore(), 3) : undefined,
          // Only a plan that will wait for the limit has a short one, so that a busy machine changes nothing else.
          maxRunTime: plan.mishaps.includes("overruns") || neverAnswers(host, plan) ? MAX_RUN_TIME : 60,
        };
        const { send } = await mountOn(host, options, handlerFor(host, plan, runs, work));
        const body = JSON.stringify(alert());

        // Each retry follows at once, as NombaSub's do.
        for (const [index] of plan.mishaps.entries()) {
          const { status } = await send(microb2bRequest({ body }));
          expect({ isAcknowledged: status < 300, runs: runs.length }).toEqual({
            isAcknowledged: false,
            runs: index + 1,
          });
        }
        const { status } = await send(microb2bRequest({ body }));
        expect({ isAcknowledged: status < 300, isDone: work.isDone }).toEqual({ isAcknowledged: true, isDone: true });
        expect((await send(microb2bRequest({ body }))).status).toBe(200);
        expect(runs).toEqual([...plan.mishaps, "succeeds"]);
      }),
      { seed: SEED, numRuns: RUNS },
    ));
});
