import { createReceiver, WebExchange } from "@hookvet/core/adapter";
import { frontEndTraits } from "@hookvet/front-end";
import { plaid } from "@hookvet/senders";
import { expect, test } from "vitest";
import { presetRequest } from "../../../test/support/preset-requests.js";
import { eventMessage } from "../src/flow/messages.js";

test("a message's query lacks the URL's token", async () => {
  const { configure, options, request } = presetRequest("plaid");
  const sender = configure(plaid);
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const messages = [];
  const handler = (delivery) => void messages.push(eventMessage({ sender }, delivery, { params: {}, query }));
  await createReceiver(
    { sender, ...options },
    handler,
    frontEndTraits({}),
  )(new WebExchange(new Request(request.url, request), []));
  expect(messages.map(({ req }) => req.query)).toEqual([{ source: "test" }]);
});
