import { expect, test } from "vitest";
import { skippedName, suggestionsFor } from "../src/event-names.js";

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

test.each([
  ["issues.opened", ["issues", "issues.reopened"]],
  ["issues.labeled", ["issues", "issues.unlabeled"]],
  ["milestone.opened", ["milestone", "milestone.reopened"]],
  ["issues", ["issue"]],
])("%s is not doubted because %j arrived", (listed, names) => {
  expect(suggestionsFor([listed], KNOWN, names)).toEqual([]);
});

test.each([
  [["issues.opened"], "issues.closed"],
  [["push"], "issues"],
  [["issues_comment.created"], "issues"],
])("with %j listed, a closed issue is skipped as %s", (listed, name) => {
  expect(skippedName(listed, "issues", ["issues", "issues.closed"])).toBe(name);
});
