import { printable, quote } from "@hookvet/core/internal";
import type { RedNode, Status } from "../host.js";

const WIDTH = 60;

const shorten = (text: string) => (text.length > WIDTH ? `${text.slice(0, WIDTH)}…` : text);

/** How many stored events have yet to succeed. */
export interface Backlog {
  readonly waiting: number;
  readonly failed: number;
  readonly skipped: number;
}

/** The text under a node: its last outcome, unless there is something that the user must do, and its backlog. */
export class StatusLine {
  readonly #node: RedNode;
  #last: Status = { fill: "grey", shape: "ring", text: "waiting for a delivery" };
  #notice: Status | undefined;
  #backlog: Backlog | undefined;
  #shown = "";

  constructor(node: RedNode) {
    this.#node = node;
  }

  /** Quoting the type also keeps the editor from reading it as a translation key. */
  outcome(fill: Status["fill"], text: string, type?: string): void {
    const subject = type === undefined ? "" : `${quote(shorten(type))} `;
    this.#last = { fill, shape: "dot", text: subject + printable(shorten(text)) };
    this.#show();
  }

  /** Shows a notice that no outcome replaces. */
  notice(fill: Status["fill"], text: string): void {
    this.#notice = { fill, shape: "ring", text: printable(shorten(text)) };
    this.#show();
  }

  clearNotice(): void {
    this.#notice = undefined;
    this.#show();
  }

  backlog(backlog: Backlog | undefined): void {
    this.#backlog = backlog;
    this.#show();
  }

  #show(): void {
    const status = { ...(this.#notice ?? this.#last) };
    if (this.#backlog) {
      const { waiting, failed, skipped } = this.#backlog;
      status.text = `${waiting} waiting, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""} · ${status.text}`;
      if (failed > 0) status.fill = "red";
    }
    // Each change is sent to every open editor, so a flood of like requests makes only one.
    if (status.text !== this.#shown) this.#node.status(status);
    this.#shown = status.text;
  }
}
