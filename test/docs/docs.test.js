import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort, ROOT, run, start } from "../support/processes.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const pages = (await run("git", ["ls-files", "*.md", ":!scripts"])).trim().split("\n");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

test("every ts block compiles against the built package", async () => {
  const folder = join(ROOT, "test/.cache/docs");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const page of pages) {
    // The scoped packages have the same exports, and are not installed here.
    const text = read(page).replaceAll('"@hookvet/core', '"hookvet').replaceAll('"@hookvet/', '"hookvet/');
    for (const [index, code] of matches(text, /^```ts\n(.*?)^```/gms).entries()) {
      writeFileSync(join(folder, `${page.replaceAll("/", "-")}-${index + 1}.ts`), `${code}\nexport {};`);
    }
  }
  // Examples import the reader's own functions from here.
  writeFileSync(join(folder, "reader.d.ts"), 'declare module "*/app.js";');
  expect(readdirSync(folder).length).toBeGreaterThan(20);
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ extends: "../../types/tsconfig.json", include: ["."] }),
  );
  expect(await run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder])).toBe("");
});

test("the README's receiver runs as plain JavaScript, and takes the README's command", async () => {
  const port = await freePort();
  const [code] = matches(read("README.md"), /^```ts\n(.*?)^```/gms);
  const onLoopback = code.replace("listen(3000)", `listen(${port}, "127.0.0.1", () => console.log("up"))`);
  const server = await start(process.execPath, ["--input-type=module", "--eval", onLoopback], {
    cwd: join(ROOT, "test"),
    env: { STRIPE_WEBHOOK_SECRET: "whsec_demo" },
    ready: /^up$/m,
  });
  onTestFinished(() => server.stop());

  const [command] = matches(read("README.md"), /^HOOKVET_SECRET=whsec_demo npx hookvet (.*)/gm);
  const args = ["dist/bin.js", ...command.replace("3000", port).split(" ")];
  expect(await run(process.execPath, args, { env: { HOOKVET_SECRET: "whsec_demo" } })).toBe("Accepted: 200\n");
  await vi.waitFor(() => expect(server.output()).toMatch(/^Paid: in_/m), { timeout: 60_000 });
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const anchorsOf = (path) =>
    matches(read(path), /^#+ (.*)/gm).map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = matches(read(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

// A registry shows a package's README without the repository, so a relative link would lead nowhere.
test.each(pages.filter((page) => /^packages\/[^/]+\/README/.test(page)))("%s names pages without linking", (page) => {
  expect(matches(read(page), /\]\((?!https?:|#)([^)]+)\)/g)).toEqual([]);
  expect(matches(read(page), /`(docs\/[^`]+)`/g).filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test("the reference names every export, option and property of a delivery", async () => {
  const entries = [
    ...readdirSync(join(ROOT, "dist")).filter((file) => /(?<!^bin|^internal)\.js$/.test(file)),
    "next/pages.js",
  ];
  const modules = await Promise.all(entries.map((entry) => import(join(ROOT, "dist", entry))));
  const exported = modules.flatMap((module) => Object.keys(module).filter((name) => !module[name].definition));
  const membersOf = (file, name) =>
    matches(
      new RegExp(`interface ${name}\\b.*?\n}`, "s").exec(read(`packages/core/src/${file}.ts`))[0],
      /^ {2}(?:readonly )?(\w+)\??:/gm,
    );
  const members = [
    membersOf("verify/options", "VerifierOptions"),
    membersOf("endpoint/options", "WebhookOptions"),
    [...membersOf("verify/delivery", "Delivery"), ...membersOf("verify/facts", "Naming"), "tenant", "key", "signed"],
    membersOf("endpoint/outcome", "Outcome"),
  ];
  expect(members.every((names) => names.length > 5)).toBe(true);

  const named = matches(read("docs/reference.md"), /`(\w+)[`(]/g);
  expect([...exported, ...members.flat()].filter((name) => !named.includes(name))).toEqual([]);
});

test("the troubleshooting page has a section for each reason, with its status", () => {
  const reasons = [...read("packages/core/src/problem/reasons.ts").matchAll(/^ {2}(\w+): (\d{3}),$/gm)];
  expect(matches(read("docs/troubleshooting.md"), /^### (.*)/gm)).toEqual(
    reasons.map(([, reason, status]) => `\`${reason}\` (${status})`),
  );
});

test("the architecture page shows the function that joins the halves, as it is", () => {
  const [shown] = matches(read("docs/architecture.md"), /^```text\n(function join.*?)^```/gms);
  expect(read("packages/core/src/receive/receiver.ts")).toContain(shown);
  expect(shown.split("\n").length).toBeLessThan(30);
});
