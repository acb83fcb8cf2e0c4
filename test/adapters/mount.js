import { microb2b } from "hookvet/senders";
import { vi } from "vitest";
import { microb2bRequest, SECRET } from "../support/deliveries.js";
import { post } from "../support/http.js";

/** Mounts a MicroB2B webhook on a host, and collects what it logs and refuses. */
export async function mountOn(host, options = {}, handlers = vi.fn()) {
  const logged = [];
  const rejected = [];
  const watch = { log: (...line) => logged.push(line.join(" ")), onReject: (rejection) => rejected.push(rejection) };
  const url = `${await host.mount({ sender: microb2b, secret: SECRET, ...watch, ...options }, handlers)}/hook`;
  const send = (request) => post(url, request);
  /** Sends one delivery several times, each after the last reply, and gives the statuses. */
  async function repeat(times, request = microb2bRequest()) {
    const statuses = [];
    while (statuses.length < times) statuses.push((await send(request)).status);
    return statuses;
  }
  return { url, handler: handlers, logged, rejected, send, repeat };
}

/** Work that lasts until the test lets it finish. */
export function pausable() {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  return { run: vi.fn(() => finished), finish: () => finish() };
}
