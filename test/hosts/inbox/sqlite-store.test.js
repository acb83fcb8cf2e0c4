// sqliteStore in real processes: with the peer on Node 20, with node:sqlite on Node 24, and from a CommonJS bundle.
import { statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFile } from "../../inbox/support.js";
import { installHost, node24 } from "../../support/host-installs.js";
import { run, start } from "../../support/processes.js";

const KEYS = 300;

const PROGRAM = `
import { sqliteStore } from "hookvet/sqlite";

async function main(path, task) {
  const store = sqliteStore(path, { lease: 3600 });
  if (task === "hold") {
    await (await store.claim("finished", 3600_000)).complete();
    await store.claim("unfinished", 3600_000);
    console.log("Holding.");
    return setTimeout(() => {}, 120_000);
  }
  const won = [];
  for (const key of task === "race" ? Array(${KEYS}).keys() : ["finished", "unfinished"]) {
    const claim = await store.claim(String(key), 3600_000);
    if (await claim.complete?.()) won.push(key);
  }
  await store.close();
  console.log(JSON.stringify(won));
}
main(...process.argv.slice(2));`;

/** The bundle lies outside the workspace, so it finds the peer only through the working folder. */
function bundled() {
  const outfile = scratchFile("program.cjs");
  const stdin = { contents: PROGRAM, resolveDir: import.meta.dirname };
  buildSync({ stdin, outfile, bundle: true, platform: "node", format: "cjs", logLevel: "error" });
  return outfile;
}

describe.each([
  ["this Node", () => process.execPath],
  ["Node 24", node24],
])("on %s", (_, findNode) => {
  test("processes that start together on a new file win each key once", async () => {
    const [node, args] = [await findNode(), [bundled(), scratchFile(), "race"]];
    const outputs = await Promise.all(Array.from({ length: 6 }, () => run(node, args)));
    expect(outputs.flatMap((output) => JSON.parse(output)).sort((a, b) => a - b)).toEqual([...Array(KEYS).keys()]);
  });

  test("after SIGKILL, what was finished stays done and what was held is free at once", async () => {
    const [node, args] = [await findNode(), [bundled(), scratchFile()]];
    const holder = await start(node, [...args, "hold"], { ready: /Holding/ });
    onTestFinished(() => holder.stop());
    expect(JSON.parse(await run(node, [...args, "retry"]))).toEqual([]);
    await holder.stop();
    expect(JSON.parse(await run(node, [...args, "retry"]))).toEqual(["unfinished"]);
  });
});

test("with only libsql installed, the message says what to install", async () => {
  const [program, cwd] = [bundled(), await installHost(["libsql@0.5.29"])];
  const withoutBuiltIn = process.getBuiltinModule("node:sqlite") ? ["--no-experimental-sqlite"] : [];
  const running = run(process.execPath, [...withoutBuiltIn, program, scratchFile(), "race"], { cwd });
  await expect(running).rejects.toThrow('Run "npm install @photostructure/sqlite@1".');
});

// Needs Linux with user namespaces. The mounts end with the process.
test("a file that is mounted without its folder is refused, and one in a mounted folder is not", async () => {
  const [program, outside, inside] = [bundled(), scratchFile(), scratchFile("my hooks.db")];
  for (const path of [outside, inside]) writeFileSync(path, "");
  const script = 'mount --bind "$1" "$2" && shift 2 && exec "$@"';
  const mounted = (from, to, path) =>
    run("unshare", ["-rm", "sh", "-c", script, "sh", from, to, process.execPath, program, path, "retry"]);

  await expect(mounted(outside, inside, inside)).rejects.toThrow(`${inside} is mounted without its folder`);
  expect(statSync(outside).size).toBe(0);
  const output = await mounted(dirname(outside), dirname(inside), join(dirname(inside), "webhooks.db"));
  expect(JSON.parse(output)).toEqual(["finished", "unfinished"]);
});
