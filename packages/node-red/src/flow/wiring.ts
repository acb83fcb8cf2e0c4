// Looks along the wires to see which nodes a message can still reach.
import type { FlowMessage, RedNode } from "../host.js";
import { codeOf, isInLinkCall, nodesAfter, outputsOf } from "../private-api.js";

export const isRequest = (node: RedNode): boolean => node.type === "http request";

/** It hands a message back to whichever "link call" node sent it, so no wire shows where that goes. */
const isReturn = (node: RedNode) => node.type === "link out" && nodesAfter(node).length === 0;

function reaches(start: RedNode, isGoal: (node: RedNode) => boolean, isEnd?: (node: RedNode) => boolean): boolean {
  const nodes = new Set([start]);
  for (const node of nodes) {
    if (isGoal(node)) return true;
    if (!isEnd?.(node)) for (const next of nodesAfter(node)) nodes.add(next);
  }
  return false;
}

/** Whether a message that is given to this node can get to an "http response" node. */
export const leadsToReply = (start: RedNode, message: FlowMessage): boolean =>
  reaches(start, (node) => node.type === "http response" || (isInLinkCall(message) && isReturn(node)));

/** Whether a node can look at a service's failure and choose what to do. */
export const canChoose = (node: RedNode): boolean =>
  ["switch", "catch"].includes(node.type) || outputsOf(node) > 1 || codeOf(node).includes("statusCode");

/** Whether such a node may come before the next call replaces the status. */
export const leadsToChoice = (start: RedNode): boolean =>
  reaches(start, (node) => canChoose(node) || node.type === "link call" || isReturn(node), isRequest);

/** Whether a node ahead counts messages. If one were kept from it, it would mix this event with the next. */
export const leadsToJoin = (start: RedNode): boolean => reaches(start, ({ type }) => /join|^batch$|^sort$/.test(type));

/** These choose at once, and never tell Node-RED that they are done. */
export const isSilentFilter = (node: RedNode): boolean => node.type === "switch" || node.type === "rbe";

/** Whether a function that returns nothing has chosen to. With these calls, it may be still at work or have failed. */
export const isFilterFunction = (node: RedNode): boolean =>
  node.type === "function" && !/\bnode\s*\.\s*(send|error)\b/.test(codeOf(node));

/** Whether a node that passes on one message for several may have merged them, as "join" does, and not lost some. */
export const mayMerge = (node: RedNode): boolean => node.type !== "function" && !isRequest(node);
