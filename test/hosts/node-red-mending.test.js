// The mistakes that people make, each found and mended in the editor alone.
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { alert, microb2bRequest, nombasubRequest, SECRET } from "../support/deliveries.js";
import { listen, post } from "../support/http.js";
import { startNodeRed } from "../support/node-red.js";
import { launchChromium, openEditor } from "./node-red-editor.js";
import { call, hook, node } from "./node-red-flows.js";

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

describe.each([4, 5])("mending in the editor of Node-RED %i", (major) => {
  let red;
  let editor;
  beforeAll(async () => {
    red = await startNodeRed({ major });
  });
  afterAll(() => red?.stop());
  afterEach(async () => {
    await editor.page.close();
    expect(editor.errors).toEqual([]);
  });

  /** Opens a flow whose node is named Hook, with its second output unwired. */
  async function openWith(id, properties, ...between) {
    const first = { ...hook(id, { name: "Hook", ...properties }), wires: [[between[0]?.id ?? "ok"], []] };
    const rest = [...between, node("ok", "http response")].map((each, index) => ({ ...each, y: 200 + 60 * index }));
    await red.deploy([{ id: "tab", type: "tab", label: "Flow" }, first, ...rest]);
    editor = await openEditor(browser, red.editor);
    // Once the status shows, the editor gets messages for its sidebar too.
    await expectStatus("waiting for a delivery");
    return async (request) => (await post(`${red.origin}/${id}`, request)).status;
  }
  const expectText = (read, text) => eventually(async () => expect(await read()).toContain(text));
  const expectStatus = (text) => expectText(() => editor.status("Hook"), text);
  const expectInForm = (text) => expectText(() => editor.form.innerText(), text);
  async function save() {
    await editor.done();
    await editor.deploy();
    await expectStatus("waiting for a delivery");
  }

  test.each([
    ["a wrong secret", "another-secret", "bad signature, wrong secret?", "Likeliest cause: the secret in this node"],
    [
      "a prefix that is no part of the secret",
      `whsec_${SECRET}`,
      "the secret's prefix is wrong",
      "Your secret has a prefix",
    ],
  ])("%s", async (_name, secret, status, cause) => {
    const send = await openWith("secret", { credentials: { secret } });
    const request = microb2bRequest();
    expect(await send(request)).toBe(401);
    await expectStatus(status);
    // The sidebar shows only the start of a line until it is clicked.
    await expectText(editor.sidebar, cause.slice(0, 20));
    await editor.open("Hook");
    await expectInForm(cause);
    await editor.field("Secret").fill(SECRET);
    await save();
    expect(await send(request)).toBe(200);
    await expectStatus("accepted");
  });

  test("a wrong sender", async () => {
    const send = await openWith("sender", { sender: "github" });
    const request = microb2bRequest();
    expect(await send(request)).toBe(401);
    await expectStatus("wrong sender");
    await editor.open("Hook");
    await expectText(async () => (await editor.form.innerText()).toLowerCase(), "microb2b");
    await editor.chooseSender("MicroB2B");
    await save();
    expect(await send(request)).toBe(200);
  });

  test("a typo in a type", async () => {
    const send = await openWith("type", { sender: "nombasub" });
    const types = () => editor.field("Event types");
    await editor.open("Hook");
    for (const typo of ["invoice_paid", "invoice.piad"]) {
      await types().fill(typo);
      await expectInForm(`Did you mean "invoice.paid" instead of "${typo}"?`);
      expect(await editor.mistakes()).toEqual({});
    }
    await save();
    expect(await send(nombasubRequest())).toBe(200);
    await expectStatus('"invoice.paid" skipped: not in Event types');
    await expectText(editor.sidebar, '"Event types" lacks "invoice.paid"');

    await editor.open("Hook");
    await types().fill("paid");
    await editor.form.getByRole("option", { name: "invoice.paid", exact: true }).click();
    await save();
    expect(await send(nombasubRequest())).toBe(200);
    await expectStatus('"invoice.paid" accepted');
  });

  test("a flow that was saved with the former Confirmed field runs, opens with no mistake, and runs after a save", async () => {
    const send = await openWith("confirmed", { types: "v1", confirmedTypes: "v1" });
    async function expectToRun() {
      for (const [code, status] of [
        ["v1", '"v1" accepted'],
        ["v2", '"v2" skipped: not in Event types'],
      ]) {
        expect(await send(microb2bRequest({ body: JSON.stringify(alert({ code })) }))).toBe(200);
        await expectStatus(status);
      }
    }
    await expectToRun();
    await editor.open("Hook");
    expect(await editor.mistakes()).toEqual({});
    await editor.field("Event types").fill("v1, another");
    await save();
    await expectToRun();
  });

  test("a stored event that was skipped, and is resent once the type is mended", async () => {
    const send = await openWith("skipped", { reply: "inbox", types: "another" });
    const request = microb2bRequest();
    expect(await send(request)).toBe(200);
    await expectStatus("0 waiting, 0 failed, 1 skipped");

    await editor.open("Hook");
    await editor.field("Event types").fill("");
    await save();
    expect(await send(request)).toBe(200);
    await expectStatus('is kept as skipped: open the node, press "Run skipped again"');
    await editor.open("Hook");
    await editor.form.getByRole("button", { name: "Run skipped again" }).click();
    await expectStatus('0 waiting, 0 failed · "queue_stalled" accepted');
  });

  test("a service that is down", async () => {
    let status = 503;
    const url = await listen((_req, res) => res.writeHead(status).end());
    const send = await openWith("service", {}, call("call", url, "ok"));
    const request = microb2bRequest();
    expect(await send(request)).toBe(500);
    await expectStatus('"queue_stalled" failed: a service answered 503');
    await expectText(editor.sidebar, '"The service that an');
    expect(await editor.sidebar()).not.toContain("hookvet node-red/");

    await editor.open("Hook");
    await editor.field("Reply").selectOption({ label: "Store, then run" });
    await editor.field("Attempts").fill("3");
    await save();
    expect(await send(request)).toBe(200);
    await expectStatus("1 waiting, 0 failed");
    await expectStatus("0 waiting, 1 failed");
    expect(await send(request)).toBe(200);
    await expectStatus('is kept as failed: open the node, press "Run failed again"');

    await editor.open("Hook");
    await expectInForm('failed: The service that an "http request" node called answered 503.');
    status = 200;
    await editor.form.getByRole("button", { name: "Run failed again" }).click();
    await expectStatus('0 waiting, 0 failed · "queue_stalled" accepted');
    await expectInForm("Stored events: 0 waiting, 0 failed");
  });
});
