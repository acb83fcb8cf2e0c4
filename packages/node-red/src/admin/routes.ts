import { problemOf } from "@hookvet/core/internal";
import type { RequestHandler } from "express";
import type { NodeEndpoint } from "../endpoint.js";
import type { Red } from "../host.js";
import { ACTIONS, type Action, type InboxView, type NodeView } from "./view.js";

function sum(a: InboxView, b: InboxView): InboxView {
  return {
    waiting: a.waiting + b.waiting,
    failed: a.failed + b.failed,
    unhandled: a.unhandled + b.unhandled,
    troubles: [...a.troubles, ...b.troubles],
  };
}

async function viewOf(endpoints: NodeEndpoint[]): Promise<NodeView> {
  const inboxes = await Promise.all(endpoints.flatMap(({ inbox }) => inbox?.view() ?? []));
  const problems = endpoints.flatMap(({ lastProblem }) => lastProblem ?? []);
  return {
    offeredKey: endpoints.length === 1 ? endpoints[0]?.offeredKey : undefined,
    lastProblem: problems.sort((a, b) => b.at - a.at)[0],
    inbox: inboxes.length > 0 ? inboxes.reduce(sum) : undefined,
  };
}

async function act(endpoints: NodeEndpoint[], action: Action): Promise<void> {
  const [method, state] = ACTIONS[action];
  for (const { inbox } of endpoints) {
    await inbox?.inbox[method]({ state });
    inbox?.countSoon();
  }
}

/** Serves the form of a running node, to users who may edit flows. */
export function serveForms(red: Red, running: ReadonlyMap<string, NodeEndpoint>): void {
  const respond: RequestHandler<{ id: string; action?: string }> = async ({ params: { id, action } }, res, next) => {
    if (action !== undefined && !Object.hasOwn(ACTIONS, action)) return next();
    // A node in a subflow runs once for each instance, with that instance's id before its own.
    const endpoints = [...running].flatMap(([each, endpoint]) =>
      each === id || each.endsWith(`-${id}`) ? endpoint : [],
    );
    res.set("cache-control", "no-store");
    try {
      if (action) await act(endpoints, action as Action);
      res.json(await viewOf(endpoints));
    } catch (error) {
      res.status(500).json({ message: problemOf(error) });
    }
  };
  const mayEdit = red.auth.needsPermission("flows.write");
  red.httpAdmin.get("/hookvet/nodes/:id", mayEdit, respond);
  red.httpAdmin.post("/hookvet/nodes/:id/:action", mayEdit, respond);
}
