// Runs the commands of docs/recipes.md as they are written, but on a free port and against a local stand-in.
// The script recipe needs jq.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { eventually, install, newFolder, recordingServer, shellLine } from "../cli/command.js";
import { alert, microb2bRequest, SECRET } from "../support/deliveries.js";
import { post } from "../support/http.js";
import { ROOT } from "../support/processes.js";

beforeAll(() => install("@photostructure/sqlite@1"));

const SECTIONS = readFileSync(join(ROOT, "docs/recipes.md"), "utf8").split(/^#+ /m);

function blocksUnder(heading) {
  const section = SECTIONS.find((text) => text.startsWith(heading));
  return [...section.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block.trim());
}

async function runLine(line, cwd) {
  const { code, stdout, stderr } = await shellLine(line, { cwd }).ended;
  expect(code, stderr).toBe(0);
  return stdout;
}

async function startRecipe(block, cwd, env) {
  writeFileSync(join(cwd, "secret.txt"), `${SECRET}\n`);
  const { seen } = shellLine(`${block} --port 0`, { cwd, env: { HOOKVET_SECRET: "", ...env } });
  await eventually(() => expect(seen.stderr).toMatch(/Listening on .*\n/));
  return /Listening on (\S+)/.exec(seen.stderr)[1];
}

test.each([
  ["Zapier", "", {}],
  ["Make", " --forward-header x-make-apikey=MAKE_API_KEY", { "x-make-apikey": "a-key" }],
])("the %s recipe survives an outage, and sends a delivery again on request", async (heading, more, headers) => {
  const [cwd, taken] = [newFolder(), []];
  let isUp = false;
  const standIn = await recordingServer((res, request) => {
    if (isUp) taken.push(request);
    res.writeHead(isUp ? 200 : 503).end();
  });
  const block = blocksUnder(heading)[0].replace(/https:\/\/[^']+/, `${standIn.url}/catch`);
  expect(block).not.toContain("https:");
  const url = await startRecipe(block + more, cwd, { MAKE_API_KEY: "a-key" });
  await runLine(blocksUnder("Recipes")[0].replace("http://127.0.0.1:8080", url), cwd);

  const [list, hurry, again] = blocksUnder("When something was down").join("\n").split("\n");
  await eventually(async () => expect(await runLine(list, cwd)).toContain("answered 503"));
  isUp = true;
  await runLine(hurry, cwd);
  await eventually(async () => expect(await runLine(again, cwd)).toBe("Replayed 1 entry.\n"));
  await eventually(() => expect(taken).toMatchObject(Array(2).fill({ url: "/catch", headers })));
  expect(JSON.parse(taken[1].body)).toMatchObject({ summary: expect.any(String), severity: expect.any(String) });
});

test("the script recipe keeps a critical alert and no other", async () => {
  const cwd = newFolder();
  const [script, start] = blocksUnder("A shell script");
  writeFileSync(join(cwd, "on-alert.sh"), `${script}\n`);
  const url = await startRecipe(start, cwd);
  for (const severity of ["warning", "critical"]) {
    await post(url, microb2bRequest({ body: JSON.stringify(alert({ severity, summary: `$(touch ${severity})` })) }));
  }
  const list = "npx hookvet inbox list webhooks.db --json";
  await eventually(async () =>
    expect(JSON.parse(await runLine(list, cwd))).toMatchObject(Array(2).fill({ state: "done" })),
  );
  expect(JSON.parse(readFileSync(join(cwd, "critical.jsonl"), "utf8")).summary).toBe("$(touch critical)");
});
