import { expect, test } from "vitest";
import { catalogue } from "../src/config/catalogue.js";
import { suggestionsFor } from "../src/config/suggestions.js";

const KNOWN = ["issues", "invoice.paid"];

test.each([
  ["Invoice_Paid", "invoice.paid"],
  ["invoice.piad", "invoice.paid"],
  ["invoce.*", "invoice.*"],
])("for %s, the form suggests %s", (listed, meant) => {
  expect(suggestionsFor([listed], KNOWN)).toEqual([`Did you mean "${meant}" instead of "${listed}"?`]);
});

test.each(["issues.opened", "issues.*", "invoice*", "*", "watch"])("the form does not doubt %s", (listed) => {
  expect(suggestionsFor([listed], KNOWN)).toEqual([]);
});

test("the form doubts no preset's known type", () => {
  for (const { eventTypes } of catalogue().senders) {
    for (const type of eventTypes) expect(suggestionsFor([type], eventTypes)).toEqual([]);
  }
});

test.each([
  ["issues.opened", ["issues", "issues.reopened"]],
  ["issues.labeled", ["issues", "issues.unlabeled"]],
  ["milestone.opened", ["milestone", "milestone.reopened"]],
  ["issues", ["issue"]],
])("%s is not doubted because %j arrived", (listed, names) => {
  expect(suggestionsFor([listed], KNOWN, names)).toEqual([]);
});
