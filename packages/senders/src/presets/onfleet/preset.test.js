import { describeSender } from "@hookvet/front-end";
import { findSender } from "@hookvet/senders";
import { expect, test } from "vitest";
import { endpoint } from "../../../test/endpoint.js";

test("the check is echoed as text", async () => {
  const answer = await endpoint("onfleet").send({ method: "GET", url: "https://hooks.example.com/?check=c-1" });
  expect(answer).toMatchObject({ status: 200, body: "c-1", headers: { "content-type": "text/plain; charset=utf-8" } });
});

test("Onfleet retries for a day, and switches off a failing webhook", () => {
  expect(describeSender(findSender("onfleet"))).toMatchObject({ retryPeriod: 86_400, disablesEndpoint: true });
});
