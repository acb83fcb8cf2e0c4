import { expect, test } from "vitest";
import { didYouMean } from "../src/sender/did-you-mean.js";

test.each([
  "Message.Failed",
  "mesage_failed",
  "messsage_failed",
  "massage_failed",
  "message_fialed",
  "essage_failed",
  "message_fail",
  "mesage_faild",
])("%s is a near miss of message_failed, and the other way round", (typed) => {
  expect(didYouMean(typed, ["other", "message_failed"])).toBe("message_failed");
  expect(didYouMean("message_failed", [typed])).toBe(typed);
});

test("a long name may have two edits, a short one only one, and one that is on the list none", () => {
  expect(didYouMean("message_fai", ["message_failed"])).toBeUndefined();
  expect(didYouMean("opem", ["open"])).toBe("open");
  expect(didYouMean("opted", ["open"])).toBeUndefined();
  expect(didYouMean("issue", ["issues", "issue"])).toBeUndefined();
});
