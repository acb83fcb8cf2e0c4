import { work } from "@hookvet/inbox";
import { findSender } from "@hookvet/senders";
import { expect, test, vi } from "vitest";
import { presetRequests } from "../../../test/support/preset-requests.js";
import { endpoint } from "./endpoint.js";
import { temporaryInbox } from "./inbox.js";

const factsOf = ({ event, type, id }) => ({ event, type, id });

test.each(presetRequests())("a worker for $name needs no setting, and decodes as a receiver does", async (sample) => {
  const { name, request, options, configure } = sample;
  const preset = findSender(name);
  const inLine = endpoint(name, options);
  await inLine.send(request);
  expect(inLine.deliveries()).toHaveLength(1);

  // An event whose reply carries the answer would otherwise not be stored.
  const configured = configure(preset);
  const sender = { ...configured, definition: { ...configured.definition, answersInReply: undefined } };
  const inbox = temporaryInbox();
  const { send } = endpoint(name, { ...options, sender, name, inbox });
  const handler = vi.fn();
  work({ sender: preset, name, inbox }, handler);
  await send(request);
  await vi.waitFor(() => expect(handler).toHaveBeenCalledOnce(), { timeout: 5000, interval: 5 });
  expect(factsOf(handler.mock.calls[0][0])).toEqual(factsOf(inLine.deliveries()[0]));
});
