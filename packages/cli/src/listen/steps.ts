// What `listen` does with an authentic delivery.
import type { AnySender, Delivery } from "@hookvet/core";
import type { Envelope } from "@hookvet/core/internal";
import { toJson } from "../output.js";
import { deliveryRecord, describeDelivery } from "../show-delivery.js";
import { forward } from "./forward.js";
import { type ListenerFlags, targetIn } from "./listener-flags.js";
import { printRecord } from "./print-record.js";
import { runScript } from "./script.js";

const MAX_REMEMBERED = 100_000;

export type Step = (delivery: Delivery, envelope: Envelope, signal: AbortSignal) => Promise<void>;

function recordText(sender: AnySender, delivery: Delivery, asJson: boolean): string {
  const record = deliveryRecord(sender, delivery);
  if (asJson) return toJson(record);
  return `${new Date().toISOString()} ${describeDelivery(record)}\n${toJson(record.event, 2)}\n`;
}

/** Printing, forwarding and the script, as far as the flags ask for them. `secrets` are kept from the script. */
export function stepsFor(sender: AnySender, flags: ListenerFlags, secrets: () => string[]): Step[] {
  const { exec } = flags;
  const target = targetIn(flags);
  const asJson = flags.json || !process.stdout.isTTY;
  const steps: Step[] = [(delivery, _envelope, signal) => printRecord(recordText(sender, delivery, asJson), signal)];
  if (target) steps.push(({ event }, envelope, signal) => forward(target, { sender, envelope, event }, signal));
  if (exec) steps.push((delivery, _envelope, signal) => runScript(exec, delivery, secrets(), signal));
  return steps;
}

/** Joins steps so that a retry starts at the one that failed. A failing script then causes no repeated forwards. */
export function resuming(steps: readonly Step[]): Step {
  const failedAt = new Map<string | undefined, number>();
  return async (delivery, envelope, signal) => {
    // Every entry of an inbox has a key of its own.
    const key = envelope.identity?.key;
    let index = failedAt.get(key) ?? 0;
    failedAt.delete(key);
    try {
      for (const step of steps.slice(index)) {
        await step(delivery, envelope, signal);
        index++;
      }
    } catch (error) {
      if (failedAt.size >= MAX_REMEMBERED) failedAt.delete(failedAt.keys().next().value);
      if (key) failedAt.set(key, index);
      throw error;
    }
  };
}
