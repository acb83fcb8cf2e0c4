import { describeSender } from "@hookvet/front-end";
import { findSender } from "@hookvet/senders";
import { expect, test } from "vitest";

test("Todoist retries for 45 minutes", () => {
  expect(describeSender(findSender("todoist"))).toMatchObject({ retryPeriod: 2700 });
});
