// The type declarations of a package. TypeScript needs one set for ES modules and another for CommonJS.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";

const DECLARATIONS = ".cache/declarations";
/** What `root-index.js` exports besides core. */
const ALSO_IN_ROOT = 'export * from "./inbox.js";\n';

export async function emitDeclarations() {
  rmSync(DECLARATIONS, { recursive: true, force: true });
  // `npm run check` does the checking; an install from git has no host's types to check against.
  const emitOnly = ["--noCheck", "--noEmit", "false", "--emitDeclarationOnly", "--outDir", DECLARATIONS];
  const tsc = spawn(process.execPath, ["node_modules/typescript/bin/tsc", ...emitOnly], { stdio: "inherit" });
  const [status] = await once(tsc, "exit");
  if (status !== 0) throw new Error("TypeScript could not write the declarations.");
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function writeBoth(dist, file, text) {
  write(join(dist, file), text);
  write(join(dist, "cjs", file.replace(/\.ts$/, ".cts")), text.replace(/(["']\.\.?\/[^"'\n]*)\.js(["'])/g, "$1.cjs$2"));
}

function declarationsOf(folder) {
  const source = join(DECLARATIONS, folder, "src");
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith(".d.ts"));
  return files.map((file) => [file, readFileSync(join(source, file), "utf8")]);
}

export function writePackageDeclarations(folder) {
  for (const [file, text] of declarationsOf(folder)) writeBoth(`packages/${folder}/dist`, file, text);
}

/** `modules` lists the root package's public modules, each with the package and file that it comes from. */
export function writeRootDeclarations(modules) {
  for (const folder of new Set(modules.map(({ folder }) => folder))) {
    for (const [file, text] of declarationsOf(folder)) {
      const selfReferring = text.replaceAll('"@hookvet/core', '"hookvet').replaceAll('"@hookvet/', '"hookvet/');
      writeBoth("dist", join("internal/types", folder, "src", file), selfReferring);
    }
  }
  for (const { name, folder, file } of modules) {
    const path = posix.relative(posix.dirname(name), `internal/types/${folder}/src/${file}.js`);
    writeBoth("dist", `${name}.d.ts`, `export * from "./${path}";\n${name === "index" ? ALSO_IN_ROOT : ""}`);
  }
}
