import { defineSender, explain, reply } from "hookvet";
import { webhook } from "hookvet/lambda";
import { microb2b } from "hookvet/senders";
import { describe, expect, test, vi } from "vitest";
import { alert, hmac, microb2bRequest, SECRET } from "../support/deliveries.js";
import { listen, post, refusal } from "../support/http.js";
import { frontEnds, gateway } from "./lambda-gateway.js";

const options = { sender: microb2b, secret: SECRET };
const byUrl = defineSender({ name: "by-url", signature: { header: "x-sig" }, content: "{url}{body}" });
const base64 = (text) => Buffer.from(text).toString("base64");

function restEvent(changes = () => ({})) {
  const { headers, body } = microb2bRequest({ body: JSON.stringify(alert(), null, 2) });
  const signature = headers["x-microb2b-signature"];
  return {
    httpMethod: "POST",
    path: "/hook",
    requestContext: {},
    headers: { "X-MicroB2B-Signature": signature },
    multiValueHeaders: null,
    queryStringParameters: null,
    body,
    ...changes({ body, signature }),
  };
}

async function invoke(event, more = {}, handler = () => {}) {
  const log = vi.fn();
  const { statusCode, body } = await webhook({ ...options, log, ...more }, handler)(event, {});
  return { status: statusCode, body, logged: log.mock.calls.join() };
}

test.each([
  ["a mixed-case header and indented JSON", () => ({})],
  ["a base64 body", ({ body }) => ({ body: base64(body), isBase64Encoded: true })],
  [
    "a header split at its comma",
    ({ signature }) => ({ headers: null, multiValueHeaders: { "x-microb2b-signature": signature.split(",") } }),
  ],
  ["multi-value headers that are empty", () => ({ multiValueHeaders: {} })],
])("accepts %s", async (_name, changes) => {
  expect((await invoke(restEvent(changes))).status).toBe(200);
});

test("refuses the console's test event, whose headers and body are null", async () => {
  expect(await invoke(restEvent(() => ({ headers: null, body: null })))).toMatchObject(refusal(401, "missing_header"));
});

test.each([
  ["an object as the body", ({ body }) => ({ body: JSON.parse(body) }), "proxy integration"],
  ["a decoded body that is still flagged", () => ({ isBase64Encoded: true }), "isBase64Encoded"],
  ["bytes that the gateway replaced", ({ body }) => ({ body: body.replace("The", "\ufffd") }), "binaryMediaTypes"],
])("names the cause of %s", async (_name, changes, cause) => {
  expect(await invoke(restEvent(changes))).toEqual({
    ...refusal(500, "raw_body_unavailable"),
    logged: expect.stringContaining(cause),
  });
});

test("explains a base64 body that is not flagged", async () => {
  const outcome = await invoke(
    restEvent(({ body }) => ({ body: base64(body) })),
    { explain },
  );
  expect(outcome).toEqual({ ...refusal(401, "signature_mismatch"), logged: expect.stringContaining("base64") });
});

test("throws on an event that is no request, such as a payload that a mapping template passed through", async () => {
  for (const event of [alert(), null]) await expect(invoke(event)).rejects.toThrow("proxy integration");
});

test("holds the decoded size to the limit, before decoding", async () => {
  const event = restEvent(({ body }) => ({ body: base64(body), isBase64Encoded: true }));
  const limit = Buffer.from(event.body, "base64").length;
  expect((await invoke(event, { limit })).status).toBe(200);
  const decode = vi.spyOn(Buffer, "from");
  expect(await invoke(event, { limit: limit - 1 })).toMatchObject(refusal(413, "body_too_large"));
  expect(decode).not.toHaveBeenCalledWith(event.body, "base64");
  decode.mockRestore();
});

test("does not take an HTTP client's response for the handler's answer", async () => {
  const response = { statusCode: 201, headers: {}, trailers: {}, body: "from elsewhere" };
  expect(await invoke(restEvent(), {}, () => response)).toMatchObject({ status: 200, body: "" });
});

test.each([
  [{ statusCode: 503 }, 503, 2],
  [{ statusCode: 409, body: "later", isBase64Encoded: false }, 409, 2],
  [{ id: 7, statusCode: 503 }, 200, 1],
  [{ status: 503 }, 200, 1],
])("tells Lambda's own result from a row: %j gets %i", async (result, status, runs) => {
  const handler = vi.fn(() => result);
  const [handle, event] = [webhook({ ...options, log() {} }, handler), restEvent()];
  const statuses = [(await handle(event)).statusCode, (await handle(event)).statusCode];
  expect([statuses, handler.mock.calls.length]).toEqual([[status, status], runs]);
});

test("describes the status to a load balancer", async () => {
  const event = restEvent(() => ({ requestContext: { elb: {} } }));
  expect((await webhook(options, () => reply(202))(event)).statusDescription).toBe("202 Accepted");
});

describe("a signed URL", () => {
  async function statusOf(name, query, url) {
    const origin = await listen(
      gateway(
        frontEnds[name],
        webhook({ sender: byUrl, secret: SECRET, url, log() {} }, () => {}),
      ),
    );
    const headers = { host: "hooks.test", "x-sig": hmac(SECRET, `https://hooks.test/prod/a%2Fb?${query}{}`) };
    return (await post(`${origin}/prod/a%2Fb?${query}`, { headers, body: "{}" })).status;
  }

  test.each([
    ["function URL or HTTP API", "z=%7e+%20&a=1&flag&z=2"],
    ["load balancer", "z=%7e+%20&a=%3D="],
    ["load balancer with multi-value headers", "z=%7e+%20&z=2&a=1"],
    ["REST API", "to=%2B49+1&to=%26&a=1"],
  ])("is rebuilt, with its stage, behind a %s", async (name, query) => {
    expect(await statusOf(name, query)).toBe(200);
  });

  test("needs the url option where a REST API has lost the query's spelling", async () => {
    expect(await statusOf("REST API", "z=%7e")).toBe(401);
    expect(await statusOf("REST API", "z=%7e", "https://hooks.test/prod/a%2Fb?z=%7e")).toBe(200);
  });
});
