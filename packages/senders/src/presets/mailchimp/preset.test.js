import { describeSender } from "@hookvet/front-end";
import { findSender } from "@hookvet/senders";
import { expect, test } from "vitest";
import { endpoint } from "../../../test/endpoint.js";
import { FORM_HEADERS, SECRET } from "../../../test/signing.js";

test.each([
  [SECRET, 200],
  ["another", 401],
])("an unsigned form with ?secret=%s gets %i", async (secret, status) => {
  const url = `https://hooks.example.com/in?${new URLSearchParams({ secret })}`;
  expect((await endpoint("mailchimp").send({ url, headers: FORM_HEADERS, body: "type=cleaned" })).status).toBe(status);
});

test("the check of a new URL gets 200 and runs nothing", async () => {
  const { send, handler } = endpoint("mailchimp");
  expect((await send({ method: "GET" })).status).toBe(200);
  expect(handler).not.toHaveBeenCalled();
});

test("Mailchimp waits 10 seconds, retries for 75 minutes, and may give up on a URL", () => {
  expect(describeSender(findSender("mailchimp"))).toMatchObject({
    timeout: 10,
    retryPeriod: 4500,
    disablesEndpoint: true,
  });
});
