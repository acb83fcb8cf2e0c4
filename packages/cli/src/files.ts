import { createReadStream } from "node:fs";
import { Refusal } from "@hookvet/core/adapter";
import { BodyBuffer } from "@hookvet/core/internal";
import { Misuse, messageOf } from "./misuse.js";

export const MEBIBYTE = 1024 * 1024;

let readerOfInput: string | undefined;

/** Reads a file, or standard input for `-`. `what` names it in an error. */
export async function readBytes(what: string, path: string, limit: number): Promise<Buffer> {
  if (path === "-") {
    if (readerOfInput) throw new Misuse(`${readerOfInput} already comes from standard input, so give - only once.`);
    readerOfInput = what;
  }
  const stream = path === "-" ? process.stdin : createReadStream(path);
  try {
    const file = new BodyBuffer(limit);
    for await (const chunk of stream) file.add(chunk);
    return Buffer.from(file.bytes);
  } catch (error) {
    const { code } = error as { code?: string };
    if (error instanceof Refusal) throw new Misuse(`${what} is over ${limit / MEBIBYTE} MiB.`);
    if (code === "EISDIR") throw new Misuse(`${what} is a folder. Give one file.`);
    if (/^\s*[{[]/.test(path))
      throw new Misuse(`${what} must be a path, or - for standard input, not the JSON itself.`);
    // The system's message holds the path, which may be a secret typed in its place.
    throw new Misuse(
      `${what} ${code === "ENOENT" ? "does not exist" : `cannot be read (${code ?? messageOf(error)})`}.`,
    );
  } finally {
    stream.destroy();
  }
}

/** Decodes a file, dropping a byte-order mark. */
export function decodeText(what: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Misuse(`${what} is not UTF-8. Save it as UTF-8: Windows PowerShell's > writes UTF-16.`);
  }
}

export async function readText(what: string, path: string): Promise<string> {
  return decodeText(what, await readBytes(what, path, MEBIBYTE));
}
