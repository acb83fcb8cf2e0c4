import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
const FILES = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith(".ts"));

/** The files that a file imports, and whether it takes only their types. */
function importsOf(file) {
  const found = readFileSync(join(SOURCE, file), "utf8").matchAll(/^(?:import|export) (type )?[^;]*?from "([^"]+)"/gm);
  return [...found].flatMap(([, isType, path]) => {
    if (path === "#crypto") return { isType, file: "crypto/node.ts" };
    return path.startsWith(".") ? { isType, file: join(dirname(file), path.replace(/js$/, "ts")) } : [];
  });
}

function circlesIn(nodes, next) {
  const circles = [];
  const cleared = new Set();
  function follow(node, trail) {
    if (trail.includes(node)) circles.push([...trail.slice(trail.indexOf(node)), node].join(" > "));
    else if (!cleared.has(node)) for (const other of new Set(next(node))) follow(other, [...trail, node]);
    cleared.add(node);
  }
  for (const node of nodes) follow(node, []);
  return circles;
}

test("a circle is found", () => {
  expect(circlesIn(["a"], (node) => ({ a: ["b"], b: ["c"], c: ["b"] })[node])).toEqual(["b > c > b"]);
});

test("no file of core loads itself by way of others", () => {
  const loads = (file) => importsOf(file).flatMap((each) => (each.isType ? [] : each.file));
  expect([FILES.length > 50, circlesIn(FILES, loads)]).toEqual([true, []]);
});

test("no folder of core imports one that imports it, even for a type", () => {
  const imported = (folder) =>
    FILES.filter((file) => dirname(file) === folder)
      .flatMap(importsOf)
      .map(({ file }) => dirname(file))
      .filter((other) => other !== folder);
  expect(imported("run")).toContain("endpoint");
  expect(circlesIn(new Set(FILES.map(dirname)), imported)).toEqual([]);
});
