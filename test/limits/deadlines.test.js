// An endpoint's requests share one timer for their deadlines, which must not show.
import { AsyncLocalStorage } from "node:async_hooks";
import { webhook } from "hookvet/fetch";
import { microb2b } from "hookvet/senders";
import { expect, test } from "vitest";
import { microb2bRequest, SECRET } from "../support/deliveries.js";
import { ROOT, run } from "../support/processes.js";

test("each overrun aborts, and is reported, in its own request's async context", async () => {
  const context = new AsyncLocalStorage();
  const [aborts, errors] = [[], []];
  const onError = (_error, _delivery, _request, name) => errors.push([name, context.getStore()]);
  const handle = webhook(
    { sender: microb2b, secret: SECRET, maxRunTime: 0.05, onError, log() {} },
    ({ signal }, _request, name) =>
      new Promise(() => signal.addEventListener("abort", () => aborts.push([name, context.getStore()]))),
  );
  const names = ["a", "b", "c"];
  const request = () => new Request("http://127.0.0.1/", { method: "POST", ...microb2bRequest() });
  await Promise.all(names.map((name) => context.run(name, () => handle(request(), name))));
  const own = names.map((name) => [name, name]);
  expect({ aborts, errors }).toEqual({ aborts: own, errors: own });
});

test("a deadline keeps the process alive only while its request is open", async () => {
  const program = `
    import { webhook } from "hookvet/fetch";
    import { microb2b } from "hookvet/senders/microb2b";
    import { microb2bRequest, SECRET } from "./support/deliveries.js";
    const results = [undefined, new Promise(() => {}), undefined];
    const handle = webhook({ sender: microb2b, secret: SECRET, maxRunTime: 0.1, log() {} }, () => results.shift());
    while (results.length > 0) {
      const { status } = await handle(new Request("http://127.0.0.1/", { method: "POST", ...microb2bRequest() }));
      console.log(status, process.getActiveResourcesInfo().includes("Timeout"));
    }`;
  const output = await run(process.execPath, ["--input-type=module", "-e", program], { cwd: `${ROOT}test` });
  expect(output).toBe("200 false\n500 false\n200 false\n");
});
