// Follows `msg.res` through a flow, with Node-RED's hooks.
import type { CompleteEvent, DeliverEvent, FlowMessage, Red, RedNode } from "../host.js";
import { asMessageResponse } from "../private-api.js";
import { serviceFailure } from "./answer.js";
import type { Branch } from "./branches.js";
import type { Run } from "./run.js";
import { hasFailed, trailAfter } from "./trail.js";
import { isFilterFunction, isSilentFilter, leadsToChoice, leadsToJoin, leadsToReply, mayMerge } from "./wiring.js";

const followed = new WeakMap<object, { run: Run; branch: Branch }>();
const placeOf = (message: FlowMessage | undefined) => followed.get(message?.res as object);

/** By function node, the last message that it sent without `msg.res`. */
const sentWithoutRes = new WeakMap<RedNode, { id: unknown; to: RedNode }>();

/** Makes `msg.res`. Node-RED never clones it, so each branch can have its own. */
export function responseHandle(run: Run, branch: Branch): object {
  const handle = asMessageResponse(() => run.responseFor(branch));
  followed.set(handle, { run, branch });
  return handle;
}

/** Gives false to stop the message. */
function onDeliver(event: DeliverEvent): false | undefined {
  const { msg } = event;
  const [source, node] = [event.source.node, event.destination.node];
  const place = placeOf(msg);
  if (!place) {
    if (source.type === "function") sentWithoutRes.set(source, { id: msg._msgid, to: node });
    return undefined;
  }
  const { run, branch: from } = place;
  const trail = trailAfter(source, msg, from.arrival, from.passedOnBy?.type === "catch");
  const unseenFailure = trail.unseenFailure ?? (source.type === "join" ? run.branches.failureAt(source) : undefined);
  const isAwaited = from.isAwaited && leadsToReply(node, msg);

  if (isAwaited && unseenFailure && !leadsToChoice(node) && !leadsToJoin(node)) {
    // No later node can handle the failed call, and they would all take the service's error for the event.
    if (unseenFailure.isCaught) run.branches.end(from);
    else run.fail(serviceFailure(unseenFailure));
    return false;
  }
  // A copy, since the source still has the message and names it when it is done.
  const message = { ...msg };
  const to = { arrival: { ...trail, unseenFailure, message, node }, isAwaited };
  message.res = responseHandle(run, to);
  event.msg = message;
  if (isAwaited) run.branches.advance(from, source, to);
  return undefined;
}

/** Whether a function has sent a new message towards a reply, which then cannot be given. */
function hasSentWithoutRes(node: RedNode, message: FlowMessage): boolean {
  const sent = sentWithoutRes.get(node);
  return !!sent && sent.id === message._msgid && leadsToReply(sent.to, message);
}

function onComplete({ msg, error, node: { node } }: CompleteEvent): void {
  const place = placeOf(msg);
  if (!msg || place?.branch.arrival.node !== node) return;
  const { run, branch } = place;
  branch.isDone = true;
  if (error) return;
  if (isFilterFunction(node) && !hasSentWithoutRes(node, msg)) run.branches.drop(branch);
  else if (node.type === "join" || (mayMerge(node) && !hasFailed(branch.arrival))) run.branches.merge(branch);
}

/** Starts following messages. Those of other nodes cost a look-up at each step. */
export function followMessages({ hooks }: Red): void {
  // The package may be removed and installed again in one process.
  hooks.remove("*.hookvet");
  hooks.add("preDeliver.hookvet", onDeliver);
  hooks.add("onComplete.hookvet", onComplete);
  hooks.add("onReceive.hookvet", ({ msg, destination }) => {
    const place = placeOf(msg);
    if (place && isSilentFilter(destination.node)) setImmediate(() => place.run.branches.drop(place.branch));
  });
}
