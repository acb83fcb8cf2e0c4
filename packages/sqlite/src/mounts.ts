import { readFileSync, realpathSync } from "node:fs";

function mountPoints(): string[] {
  try {
    const lines = readFileSync("/proc/self/mountinfo", "utf8").split("\n");
    // Spaces and backslashes in a path are written in octal.
    const decode = (field = "") => field.replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(parseInt(code, 8)));
    return lines.map((line) => decode(line.split(" ")[4]));
  } catch {
    // Only Linux has this list.
    return [];
  }
}

/** Whether the file itself is a mount point, as with Docker's `-v ./webhooks.db:/app/webhooks.db`. */
export const isMountedAlone = (path: string): boolean => mountPoints().includes(realpathSync(path));
