import { closeSync, existsSync, openSync, rmSync, writeFileSync } from "node:fs";
import type { AnySender, VerifierOptions } from "@hookvet/core";
import { keyOptions } from "@hookvet/front-end";
import { verifyingKeys } from "../keys.js";
import { Misuse } from "../misuse.js";
import { note } from "../output.js";
import { ON_KEY } from "../settings.js";

export interface ReceivingKeys {
  options: Pick<VerifierOptions, "sender" | "secret" | "publicKey">;
  /** Grows when a handshake delivers a key. */
  secrets: string[];
}

/** Keeps the key that a handshake delivers in a new file, where the next run finds it. */
function awaitKey(sender: AnySender, path: string): ReceivingKeys {
  const secrets: string[] = [];
  function onKey(key: string): void {
    const file = openSync(path, "wx", 0o600);
    try {
      writeFileSync(file, `${key}\n`, { flush: true });
    } catch (error) {
      // The next run would take a cut key for the real one.
      rmSync(path);
      throw error;
    } finally {
      closeSync(file);
    }
    secrets.push(key);
    note(`A handshake delivered a key, which is now in ${path}.`);
  }
  note(`Waiting for the handshake from ${sender.name}. The first key that anyone offers is kept.`);
  return { options: { sender: sender.with({ [ON_KEY]: onKey }), secret: { read: () => secrets[0] } }, secrets };
}

export async function receivingKeys(sender: AnySender, files: readonly string[] = []): Promise<ReceivingKeys> {
  if (ON_KEY in sender.settings) {
    const [path] = files;
    if (path && path !== "-" && files.length === 1 && !existsSync(path)) return awaitKey(sender, path);
    if (!path && !process.env.HOOKVET_SECRET) {
      throw new Misuse(`${sender.name} delivers its key in a handshake: give --secret-file a new file to keep it in.`);
    }
  }
  const secrets = await verifyingKeys(sender, files);
  return { options: { sender, ...keyOptions(sender, secrets) }, secrets };
}
