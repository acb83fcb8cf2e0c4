import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { hmac, SECRET } from "../support/deliveries.js";
import { post } from "../support/http.js";
import { start } from "../support/processes.js";

const MEBIBYTE = 2 ** 20;
const SIZE = 5 * MEBIBYTE - 200;
const WRONG = hmac("other", "");
const headers = { "content-type": "application/json", "x-hub-signature-256": `sha256=${WRONG}` };
const signature = { timestamp: "1800000000", token: "a", signature: WRONG };

const peakMebibytes = (pid) => /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024;

// Only Linux tells another process's peak.
test.runIf(process.platform === "linux").each([
  ["github", "JSON", () => JSON.stringify({ text: "x".repeat(SIZE) })],
  ["github", "short lines", () => Buffer.alloc(SIZE, "a\n")],
  ["mailgun", "JSON", () => JSON.stringify({ signature, text: "x".repeat(SIZE) })],
])(
  "listen stays near the body budget while it explains ten forged 5 MiB bodies: %s, %s",
  async (sender, _kind, make) => {
    const args = ["bin/hookvet.js", "listen", "--port", "0", "--sender", sender];
    const listening = await start(process.execPath, args, {
      env: { HOOKVET_SECRET: SECRET },
      ready: /Listening on (\S+)\s/,
    });
    onTestFinished(() => listening.stop());
    const [before, body] = [peakMebibytes(listening.child.pid), make()];
    const replies = await Promise.all(Array.from({ length: 10 }, () => post(listening.match[1], { headers, body })));
    expect(replies.map(({ status }) => status)).toEqual(Array(10).fill(401));
    // The budget is 128 MiB. The rest is room for garbage that has yet to be collected.
    expect(peakMebibytes(listening.child.pid) - before).toBeLessThan(200);
    await expect.poll(listening.output).toContain("Ruled out");
  },
);
