import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { eventually, hookvet, newFolder, recordingServer, startListening } from "../cli/command.js";
import { alert, microb2bRequest } from "../support/deliveries.js";
import { open, post, refusal } from "../support/http.js";

const MICROB2B = ["--sender", "microb2b"];
const FAILED = refusal(500, "handler_failed");
const MEBIBYTE = 1024 * 1024;
/** Files may grow to 2 or 4 kB, depending on the shell. Past that a write is cut, as on a full disk. */
const SMALL_DISK = 'ulimit -f 4; exec "$@"';

const alertRequest = (changes, secret) => microb2bRequest({ body: JSON.stringify(alert(changes)), secret });
const ofSize = (bytes, secret) => alertRequest({ summary: "x".repeat(bytes) }, secret);
const times = (count, make) => Array.from({ length: count }, (_none, index) => make(index));
const linesOf = (path) => readFileSync(path, "utf8").split("\n");
const statusesOf = async (replies) => (await Promise.all(replies)).map(({ status }) => status);

describe("a disk that fills", () => {
  test.each(["the same run", "the next run"])("a cut line is a 500, and %s starts a new line", async (run) => {
    const cwd = newFolder();
    const path = join(cwd, "out");
    let listening = await startListening(MICROB2B, { cwd, shell: `${SMALL_DISK} >> out` });
    expect(await post(listening.url, ofSize(8000))).toMatchObject(FAILED);

    truncateSync(path, 100);
    if (run === "the next run") {
      await listening.stop();
      listening = await startListening(MICROB2B, { cwd, shell: 'exec "$@" >> out' });
    }
    for (const summary of ["a", "b"]) expect((await post(listening.url, alertRequest({ summary }))).status).toBe(200);
    const [cut, ...whole] = linesOf(path);
    expect(cut).toHaveLength(100);
    expect(whole.map((line) => line && JSON.parse(line).event.summary)).toEqual(["a", "b", ""]);
  });

  test("another command does not exit with 0 after a cut result", async () => {
    const result = await hookvet(["senders", "--json"], { cwd: newFolder(), shell: `${SMALL_DISK} > out` });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("Standard output cannot") });
  });

  test("no part of a capture is left", async () => {
    const folder = newFolder();
    const { url } = await startListening([...MICROB2B, "--save", folder], { shell: SMALL_DISK });
    expect(await post(url, ofSize(8000))).toMatchObject(FAILED);
    expect((await post(url, ofSize(8000, "another"))).status).toBe(401);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("no part of a handshake's key is left", async () => {
    const path = join(newFolder(), "key");
    const shell = 'ulimit -f 0; exec "$@"';
    const { url } = await startListening(["--sender", "asana", "--secret-file", path], { shell });
    expect((await post(url, { headers: { "x-hook-secret": "first-key" }, body: "" })).status).toBe(500);
    expect(existsSync(path)).toBe(false);
  });
});

describe("--save and strangers", () => {
  /** Resolves once the listener has the headers. */
  async function stalledUpload(url) {
    const { headers } = microb2bRequest();
    const upload = open(url, { headers: { ...headers, "content-length": 100, expect: "100-continue" } });
    onTestFinished(() => upload.req.destroy());
    await once(upload.req, "continue");
    upload.req.write("{");
    return upload;
  }

  test("a stalled upload gets its 408", async () => {
    const { url } = await startListening([...MICROB2B, "--save", newFolder()]);
    expect(await (await stalledUpload(url)).response).toMatchObject(refusal(408, "body_timeout"));
  });

  test("a stalled upload does not put off SIGTERM", async () => {
    const { url, stop } = await startListening([...MICROB2B, "--save", newFolder()]);
    const reply = (await stalledUpload(url)).response.catch(() => "no reply");
    expect((await stop()).code).toBe(0);
    expect(await reply).toBe("no reply");
  });

  test("refused requests take at most 32 MiB, also over two runs, and small ones are still kept", async () => {
    const folder = newFolder();
    for (const _run of [1, 2]) {
      const { url, stop } = await startListening([...MICROB2B, "--save", folder]);
      await Promise.all(times(7, () => post(url, ofSize(4 * MEBIBYTE, "another"))));
      await post(url, ofSize(10, "another"));
      expect((await stop()).stderr).toContain("may take up 32 MiB");
    }
    const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(32 * MEBIBYTE);
    expect(sizes).toHaveLength(5 + 2);
  });
});

describe("many deliveries at once", () => {
  /** Starts a listener whose scripts each leave a file, and then wait until `go` is called. */
  async function withHeldScripts(...args) {
    const [cwd, started] = [newFolder(), newFolder()];
    const script = `touch ${started}/$$; while [ ! -e go ]; do sleep 0.1; done`;
    const listening = await startListening([...MICROB2B, "--exec", script, "--timeout", "100", ...args], { cwd });
    const go = () => writeFileSync(join(cwd, "go"), "");
    onTestFinished(go);
    return { ...listening, go, scripts: () => readdirSync(started).length };
  }

  test("eight scripts run at a time, and every delivery has its turn", async () => {
    const { url, go, scripts, seen } = await withHeldScripts();
    const requests = times(30, () => microb2bRequest());
    // Of two copies, one is turned away at once, which shows that the other has arrived.
    const pairs = requests.map((request) => [post(url, request), post(url, request)]);
    await Promise.all(pairs.map((pair) => Promise.race(pair)));
    await eventually(() => expect(scripts()).toBeGreaterThanOrEqual(8));
    expect([scripts(), seen.stdout.trim().split("\n").length]).toEqual([8, 8]);
    go();
    expect((await statusesOf(pairs.flat())).filter((status) => status === 200)).toHaveLength(30);
    expect(scripts()).toBe(30);
  });

  test("the wait for a turn does not count against --timeout", async () => {
    let [active, most] = [0, 0];
    const target = await recordingServer((res) => {
      most = Math.max(most, ++active);
      setTimeout(() => {
        active--;
        res.end();
      }, 250);
    });
    const args = ["--forward", target.url, "--concurrency", "1", "--timeout", "5"];
    const { url } = await startListening([...MICROB2B, ...args]);
    expect(await statusesOf(times(24, () => post(url, microb2bRequest())))).toEqual(times(24, () => 200));
    expect(most).toBe(1);
  });

  test("a delivery whose turn does not come gets a 503, and its retry runs", async () => {
    const { url, go, scripts, stop } = await withHeldScripts("--concurrency", "1", "--max-wait", "0.2");
    const first = post(url, microb2bRequest());
    await eventually(() => expect(scripts()).toBe(1));
    const second = microb2bRequest();
    expect(await post(url, second)).toMatchObject({ status: 503, headers: { "retry-after": "30" } });
    go();
    expect([(await first).status, (await post(url, second)).status, scripts()]).toEqual([200, 200, 2]);
    expect((await stop()).stderr).toContain("within 0.2 s (--max-wait)");
  });

  test("SIGTERM lets those that wait have their turn, also long after it came", async () => {
    const { url, go, scripts, stop } = await withHeldScripts("--concurrency", "1");
    const pairs = times(3, () => microb2bRequest()).map((request) => [post(url, request), post(url, request)]);
    await Promise.all(pairs.map((pair) => Promise.race(pair)));
    const stopped = stop();
    await sleep(4000);
    go();
    expect((await statusesOf(pairs.flat())).filter((status) => status === 200)).toHaveLength(3);
    expect([(await stopped).code, scripts()]).toEqual([0, 3]);
  });

  test("the bodies that wait take at most 128 MiB", async () => {
    const { url, seen, scripts } = await withHeldScripts("--concurrency", "1", "--limit", String(50 * MEBIBYTE));
    const padded = () => microb2bRequest({ body: JSON.stringify(alert()) + " ".repeat(44 * MEBIBYTE) });
    const send = () => post(url, padded()).catch(() => "no reply");
    // Three uploads at once would meet the limit on unverified bytes instead.
    send();
    await eventually(() => expect(scripts()).toBe(1));
    const replies = times(2, send);
    await eventually(() => expect(seen.stderr).toContain("too many others are waiting"));
    expect((await Promise.race(replies)).status).toBe(503);
  });
});

describe("floods and stalled readers", () => {
  test("unsigned requests and repeats get a few lines, and then a count", async () => {
    const { url, stop } = await startListening(MICROB2B);
    const request = microb2bRequest();
    for (let count = 0; count < 100; count++) await Promise.all([post(url, { body: "{}" }), post(url, request)]);
    const { stderr } = await stop();
    expect(stderr.split("\n").length).toBeLessThan(50);
    expect(stderr).toContain("Left out 90 more lines about missing_header.");
    expect(stderr).toContain("Left out 89 more lines about repeats.");
  });

  test("a delivery that timed out on a full pipe is not printed later", async () => {
    const { url, child, stop } = await startListening([...MICROB2B, "--timeout", "1"]);
    child.stdout.pause();
    const acknowledged = [];
    for (let failures = 0, batch = 0; failures === 0 && batch < 200; batch++) {
      const summaries = times(40, (index) => `${batch}.${index} ${"x".repeat(1000)}`);
      const statuses = await statusesOf(summaries.map((summary) => post(url, alertRequest({ summary }))));
      acknowledged.push(...summaries.filter((_summary, index) => statuses[index] === 200));
      failures = statuses.filter((status) => status === 500).length;
    }
    expect(await post(url, microb2bRequest())).toMatchObject(FAILED);
    child.stdout.resume();
    const printed = (await stop()).deliveries().map(({ event }) => event.summary);
    expect(printed.sort()).toEqual(acknowledged.sort());
  });

  test("a reader that stalls in the middle of a line does not put off SIGTERM", async () => {
    const { url, child } = await startListening([...MICROB2B, "--timeout", "1"]);
    child.stdout.pause();
    expect(await post(url, ofSize(4 * MEBIBYTE))).toMatchObject(FAILED);
    child.kill("SIGTERM");
    await eventually(() => expect(child.exitCode).toBe(0));
  });

  test("a log that nobody reads is dropped, and says so when it is read again", async () => {
    const { url, child, seen } = await startListening([...MICROB2B, "--exec", "cat"]);
    child.stderr.pause();
    for (const _each of [1, 2]) expect((await post(url, ofSize(4 * MEBIBYTE))).status).toBe(200);
    child.stderr.resume();
    await eventually(async () => {
      await post(url, microb2bRequest());
      expect(/\d+ characters of this log were dropped/.test(seen.stderr)).toBe(true);
    });
    expect(seen.stderr.length).toBeLessThan(4 * MEBIBYTE);
  });
});
