import { createVerifier, defineSender, sign } from "@hookvet/core";
import { queryForFlow, withoutTokens } from "@hookvet/front-end";
import { expect, test } from "vitest";

const tokenIn = (signature, more) => defineSender({ name: "acme", algorithm: "token", signature, ...more });
const basic = tokenIn({ header: "authorization", prefix: "Basic ", encoding: "base64" });
const secret = "s3cr+t/&value";
const text = (bytes) => new TextDecoder().decode(bytes);

test("HTTP Basic takes the user name and the password", async () => {
  const verifier = createVerifier({ sender: basic, secret: "Aladdin:open sesame" });
  const check = (authorization) => verifier.verify({ headers: { authorization }, body: "{}" });
  expect((await check("Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==")).ok).toBe(true);
  expect((await check("basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==")).ok).toBe(true);
  expect((await check(`Basic ${btoa("Aladdin:open")}`)).reason).toBe("signature_mismatch");
  expect((await check("Bearer Aladdin:open sesame")).reason).toBe("malformed_header");
  const { headers } = await sign({ sender: basic, secret: "Aladdin:open sesame", body: {} });
  expect(headers.authorization).toBe("Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==");
});

test.each(["password", ":", "user:undefined"])("%j is no secret for HTTP Basic", (given) => {
  expect(() => createVerifier({ sender: basic, secret: given })).toThrow(/colon between them|is not set/);
});

test("a token in the query", async () => {
  const sender = tokenIn({ query: "key" });
  const check = (url) => createVerifier({ sender, secret }).verify({ headers: {}, body: "{}", url });
  const { url } = await sign({ sender, secret, body: {}, url: "https://example.com/hook?a=%7e" });
  expect(url).toBe("https://example.com/hook?a=%7e&key=s3cr%2Bt%2F%26value");
  expect((await check(url)).ok).toBe(true);
  expect((await check("/hook?key=s3cr+t/%26value")).ok).toBe(true);
  expect((await check("/hook?key=other")).message).not.toContain("other");
  expect((await check("/hook?key=")).message).toContain("in the query parameter key");
  expect(withoutTokens(sender.definition, { url, headers: {}, body: new Uint8Array() }).url).toBe(
    "https://example.com/hook?a=%7e&key=redacted",
  );
});

test.each([
  [
    "application/json",
    '{"a": {"pass": "mine"}, "pass" : "s3cr+t\\/\\u0026value"}',
    '{"a": {"pass": "mine"}, "pass":"redacted"}',
  ],
  ["application/x-www-form-urlencoded", "a=%7e&pass=s3cr%2Bt%2F%26value", "a=%7e&pass=redacted"],
])("a token in a body of type %s does not reach the delivery", async (type, body, left) => {
  const sender = tokenIn({ field: "pass" }, { form: true });
  const request = { headers: { "content-type": type }, body };
  const { delivery } = await createVerifier({ sender, secret }).verifyAndParse(request);
  expect(text(delivery.rawBody)).toBe(left);
  expect(delivery.event.pass).toBe("redacted");
  expect((await createVerifier({ sender, secret: "redacted" }).verify(request)).ok).toBe(false);
  expect(text(withoutTokens(sender.definition, { ...request, url: "/", body: Buffer.from(body) }).body)).toBe(left);
});

test("every item of a batch must carry the token", async () => {
  const sender = tokenIn({ field: "state" }, { batch: "value" });
  const check = (...value) =>
    createVerifier({ sender, secret }).verify({ headers: {}, body: JSON.stringify({ value }) });
  expect((await check({ state: secret }, { state: secret })).ok).toBe(true);
  for (const items of [[], [{ state: secret }, {}], [{ state: secret }, { state: "other" }]]) {
    expect((await check(...items)).reason).toBe("signature_mismatch");
  }
});

test.each([
  ["a token", tokenIn({ query: "code" }), { page: "2" }],
  [
    "an alternative's token",
    tokenIn({ header: "x-key" }, { alternatives: [{ signature: { query: "code" } }] }),
    { page: "2" },
  ],
  [
    "a reusable signature",
    defineSender({ name: "acme", signature: { query: "code" }, content: "{query:page}", bearer: true }),
    { page: "2" },
  ],
  ["nothing else", tokenIn({ header: "code" }), { page: "2", code: [secret, "other"] }],
])("a flow's query loses %s", (_what, { definition }, left) => {
  expect(queryForFlow(definition, { page: "2", code: [secret, "other"] })).toEqual(left);
});
