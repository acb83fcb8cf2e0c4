import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll } from "vitest";

/** Gives a function that names new files, in a folder that goes when the tests end. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), "hookvet-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name = `${crypto.randomUUID()}.db`) => join(folder, name);
}

/** What 0.2.0 left on libsql when it was killed: ten entries in the file, and ten more and a store's pin in its log. */
export function leftByLibsql(path) {
  for (const ending of ["", "-wal"]) {
    const packed = readFileSync(new URL(`left-by-0.2.0/webhooks.db${ending}.gz`, import.meta.url));
    writeFileSync(path + ending, gunzipSync(packed));
  }
  return path;
}
