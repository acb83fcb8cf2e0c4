import { describeSender } from "@hookvet/front-end";
import { findSender } from "@hookvet/senders";
import { expect, test } from "vitest";
import { endpoint } from "../../../test/endpoint.js";
import { hmac } from "../../../test/signing.js";

const secret = "wsec_current";
const body = '{"event_id":"e1","event_type":"INVOICE_PAID","data":{}}';
const signedWith = (key) => hmac(key, body, "base64");
const headers = { "solidgate-event-id": "e1", "solidgate-event-type": "INVOICE_PAID", "solidgate-attempt": "2" };

test.each([
  ["one signature", signedWith(secret)],
  ["the two signatures of a rotation", `${signedWith("wsec_next")}, ${signedWith(secret)}`],
])("an API v2 event with %s is delivered once", async (_case, signature) => {
  const { send, deliveries } = endpoint("solidgate", { secret });
  const request = { headers: { ...headers, signature }, body };
  expect([(await send(request)).status, (await send(request)).status]).toEqual([200, 200]);
  expect(deliveries()).toMatchObject([{ id: "e1", type: "INVOICE_PAID", retry: 2 }]);
});

test.each([
  ["another secret", signedWith("wsec_other"), body],
  ["a changed body", signedWith(secret), body.replace("e1", "e2")],
])("an API v2 event with %s is refused", async (_case, signature, sent) => {
  const answer = await endpoint("solidgate", { secret }).send({ headers: { ...headers, signature }, body: sent });
  expect(answer).toMatchObject({ status: 401, body: expect.stringContaining("signature_mismatch") });
});

test("Solidgate retries for 56 hours", () => {
  expect(describeSender(findSender("solidgate"))).toMatchObject({ retryPeriod: 201_600 });
});
