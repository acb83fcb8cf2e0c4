import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sharedTimer } from "../src/util/timing.js";

let expired;
let start;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const timer = sharedTimer(100);
  expired = [];
  start = (name, then) =>
    timer(() => {
      expired.push([name, performance.now()]);
      then?.();
    });
});
afterEach(() => vi.useRealTimers());

test("deadlines expire in order, each at its own time, on one timer", () => {
  start("a");
  start("b");
  vi.advanceTimersByTime(30);
  start("c");
  expect(vi.getTimerCount()).toBe(1);
  vi.runAllTimers();
  expect(expired).toEqual([
    ["a", 100],
    ["b", 100],
    ["c", 130],
  ]);
});

test.each([0, 1, 2])("cancelling deadline %i of three, even twice, leaves the others as they were", (index) => {
  const cancels = [0, 1, 2].map((name) => {
    vi.advanceTimersByTime(10);
    return start(name);
  });
  cancels[index]();
  cancels[index]();
  vi.runAllTimers();
  expect(expired).toEqual([0, 1, 2].filter((name) => name !== index).map((name) => [name, 110 + 10 * name]));
});

test("a deadline gets its whole length after the last one was cancelled or has expired", () => {
  start("cancelled")();
  vi.advanceTimersByTime(60);
  const cancelLate = start("a");
  vi.runAllTimers();
  start("b");
  cancelLate();
  vi.runAllTimers();
  expect(expired).toEqual([
    ["a", 160],
    ["b", 260],
  ]);
});

test("one that expires may cancel the next, and start another", () => {
  start("a", () => {
    cancel();
    start("c");
  });
  const cancel = start("b");
  vi.runAllTimers();
  expect(expired).toEqual([
    ["a", 100],
    ["c", 200],
  ]);
});
