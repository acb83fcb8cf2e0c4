import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import type { Delivery } from "@hookvet/core";
import { holdsSecret, printable, waitAtMost } from "@hookvet/core/internal";
import { secretsIn } from "../inbox/location.js";
import { toJson, writeLog } from "../output.js";

const HAS_PROCESS_GROUPS = process.platform !== "win32";
/** A batch's joined ids can outgrow what the system lets a variable hold. */
const MAX_VARIABLE_LENGTH = 4096;
const LAST_OUTPUT_MILLISECONDS = 100;
/** Hints for the shell's own exit codes. It also says "not found" if a script's first line ends in CRLF. */
const SHELL_HINTS: Record<number, string> = {
  126: " If it is not executable, run chmod +x on it.",
  127: " It was not found. A script in this folder needs ./ before its name, and LF line ends.",
};

function environmentFor({ type, id }: Delivery, secrets: readonly string[]): NodeJS.ProcessEnv {
  // By value as well as by name, since HOOKVET_SECRET is often copied from another variable.
  const isSecret = (value: string) => [value, ...secretsIn(value)].some((text) => holdsSecret(text, secrets));
  const inherited = Object.entries(process.env).filter(
    ([name, value = ""]) => !/^HOOKVET_/i.test(name) && !isSecret(value),
  );
  const variable = (text = "") => (text.length > MAX_VARIABLE_LENGTH ? "" : printable(text));
  return { ...Object.fromEntries(inherited), HOOKVET_EVENT_TYPE: variable(type), HOOKVET_EVENT_ID: variable(id) };
}

function killWithChildren(child: ChildProcess): void {
  try {
    if (HAS_PROCESS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill();
  } catch {
    // It ended just now.
  }
}

/** Runs a shell command with the event on its standard input, and throws unless it exits with 0. */
export async function runScript(
  command: string,
  delivery: Delivery,
  secrets: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  signal.throwIfAborted();
  // Its own process group keeps Ctrl-C from interrupting it, and lets a time-out kill all its children.
  const child = spawn(command, { shell: true, detached: HAS_PROCESS_GROUPS, env: environmentFor(delivery, secrets) });
  const kill = () => killWithChildren(child);
  const closed = new Promise((resolve) => child.on("close", resolve));
  signal.addEventListener("abort", kill);
  try {
    await once(child, "spawn");
    // A script need not read its input: its exit code alone counts.
    child.stdin.on("error", () => {}).end(`${toJson(delivery.event)}\n`);
    for (const output of [child.stdout, child.stderr]) {
      // Both go to the log, escaped. Standard output is for deliveries, and a script may echo a sender's text.
      output.setEncoding("utf8").on("data", writeLog);
      (output as Socket).unref();
    }
    const [code, endedBy] = await once(child, "exit");
    if (code !== 0)
      throw new Error(
        `The script ${endedBy ? `was ended by ${endedBy}` : `exited with ${code}`}.${SHELL_HINTS[code] ?? ""}`,
      );
  } finally {
    signal.removeEventListener("abort", kill);
    child.stdin?.destroy();
    // Wait only briefly for the last output, because a background child would keep the pipes open.
    await waitAtMost(LAST_OUTPUT_MILLISECONDS, closed);
  }
}
