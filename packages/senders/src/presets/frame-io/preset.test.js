import { describeSender } from "@hookvet/front-end";
import { findSender } from "@hookvet/senders";
import { expect, test } from "vitest";

test("Frame.io waits 5 seconds, and retries", () => {
  expect(describeSender(findSender("frame-io"))).toMatchObject({ timeout: 5, retries: true });
});
