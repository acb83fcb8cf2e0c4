// The top of the form, which shows what the deployed node is doing.
import type { Action, FailedAttempt, InboxView, NodeView } from "../admin/view.js";
import { create, field, part, type } from "./dom.js";
import { jquery } from "./globals.js";

const REFRESH_MILLISECONDS = 2000;

function troubleLine({ type = "Event", id, hasFailed, error }: FailedAttempt): HTMLElement {
  return create("li", {}, `${type}${id ? ` (${id})` : ""} ${hasFailed ? "failed" : "will be tried again"}: ${error}`);
}

function inboxLines({ waiting, failed, unhandled, troubles }: InboxView, act: (action: Action) => void): HTMLElement[] {
  const button = (label: string, onclick: () => unknown) =>
    create("button", { type: "button", className: "red-ui-button red-ui-button-small", onclick }, label);
  const discard = () => confirm(`Delete the ${failed} failed for good?`) && act("discard-failed");
  const buttons = [
    failed > 0 && button("Run failed again", () => act("run-failed")),
    waiting > 0 && button("Run waiting now", () => act("run-waiting")),
    unhandled > 0 && button("Run skipped again", () => act("run-skipped")),
    failed > 0 && button("Discard failed", discard),
  ].filter((each) => each !== false);
  const counts = ` ${waiting} waiting, ${failed} failed${unhandled > 0 ? `, ${unhandled} skipped` : ""}`;
  return [
    create("div", {}, create("b", {}, "Stored events:"), counts),
    create("ul", {}, ...troubles.map(troubleLine)),
    create("div", {}, ...buttons, buttons.length > 0 ? "Deploy any fix first." : ""),
  ];
}

function takeOfferedKey(key: string): void {
  // By now the user may have typed a secret.
  if (field("secret").value || !field("receiveKey").checked) return;
  (part("offered") as HTMLInputElement).value = key;
  field("receiveKey").checked = false;
  part("offered-row").hidden = false;
  type(field("secret"), key);
}

/** Keeps the panel current until the form closes. */
export function showLive(id: string): void {
  const panel = part("live");
  let shown = "";

  function show(view: NodeView): void {
    // Drawing it again would take a button from under the pointer.
    if (!panel.isConnected || JSON.stringify(view) === shown) return;
    shown = JSON.stringify(view);
    const { lastProblem, inbox, offeredKey } = view;
    const heading = lastProblem && create("b", {}, `Last problem, ${new Date(lastProblem.at).toLocaleString()}:`);
    panel.replaceChildren(
      ...(heading ? [create("p", {}, heading, ` ${lastProblem.text}`)] : []),
      ...(inbox ? inboxLines(inbox, ask) : []),
    );
    if (offeredKey) takeOfferedKey(offeredKey);
  }

  function ask(action?: Action): void {
    const url = `hookvet/nodes/${encodeURIComponent(id)}${action ? `/${action}` : ""}`;
    jquery.ajax<NodeView>({ url, method: action ? "POST" : "GET" }).then(show, (failure) => {
      const cause = failure.responseJSON?.message ?? "Node-RED did not accept the request.";
      if (action) panel.append(create("p", { className: "hookvet-mistake" }, `That did not work. ${cause}`));
      // Asking again would only bring up the login dialog again.
      if (failure.status === 401) clearInterval(timer);
    });
  }

  const timer = setInterval(() => (panel.isConnected ? ask() : clearInterval(timer)), REFRESH_MILLISECONDS);
  ask();
}
