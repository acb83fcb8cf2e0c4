import { compile, Message } from "@hookvet/core/internal";
import { describeSender } from "@hookvet/front-end";
import { allSenders, findSender } from "@hookvet/senders";
import { expect, test } from "vitest";
import { presetRequest } from "../../../test/support/preset-requests.js";

const described = (name) => describeSender(findSender(name));

test.each([
  [1, "sentry"],
  [2, "line"],
  [3, "discord slack zoom"],
  [5, "hubspot intercom linear pagerduty shopify supabase teams"],
  [10, "github gocardless polar square"],
  [30, "typeform"],
])("a reply must come within %i s for %s", (seconds, names) => {
  for (const name of names.split(" ")) expect(described(name).timeout, name).toBe(seconds);
});

test.each(["calendly", "pagerduty", "razorpay", "typeform", "woocommerce"])(
  "%s switches off a failing endpoint",
  (name) => {
    expect(described(name).disablesEndpoint).toBe(true);
  },
);

test.each([
  ["github", false, undefined],
  ["woocommerce", false, undefined],
  ["intercom", true, 60],
  ...["circleci", "gocardless", "line", "twitch"].map((name) => [name, true, undefined]),
])("%s retries: %s, for %s s", (name, retries, retryPeriod) => {
  expect(described(name)).toMatchObject({ retries, retryPeriod });
});

test("no preset lists an event type twice", () => {
  for (const { name, eventTypes } of allSenders().map(describeSender)) {
    expect([...new Set(eventTypes)], name).toEqual(eventTypes);
  }
});

test.each([
  ["slack", { command: "/deploy" }, true],
  ["slack", { type: "view_submission" }, true],
  ["slack", { type: "block_actions" }, false],
  ["slack", { type: "event_callback", event: { type: "message" } }, false],
  ["discord", { type: 2 }, true],
  ["discord", { type: 1, event: { type: "ENTITLEMENT_CREATE" } }, false],
  ["twilio", { MessageSid: "SM1", SmsStatus: "received" }, true],
  ["twilio", { CallSid: "CA1", CallStatus: "ringing" }, true],
  ["twilio", { MessageSid: "SM1", MessageStatus: "delivered" }, false],
  ["twilio", { CallSid: "CA1", CallbackSource: "call-progress-events" }, false],
  ["adyen-platform", { id: "A1", paymentInstrument: {} }, true],
  ["adyen-platform", { type: "merchant.created" }, false],
  ["teams", { type: "message" }, true],
  ["supabase", { user_id: "u1" }, true],
])("whether %s wants the answer to %j in the reply: %s", (name, event, expected) => {
  const { definition } = findSender(name);
  const { method, url, headers, body } = presetRequest(name, { event }).request;
  const message = new Message(
    compile(definition).decoder,
    { method, url, header: (key) => headers[key] },
    Buffer.from(body),
  );
  expect(definition.answersInReply(message)).toBe(expected);
});
