import type { AnySender } from "@hookvet/core";
import { schemesOf } from "@hookvet/core/internal";
import { allSenders } from "@hookvet/senders";
import { Command } from "commander";
import { withExample } from "./flags.js";
import { settingFlag } from "./labels.js";
import { print, table, toJson } from "./output.js";
import { settingsOf } from "./settings.js";
import { SAMPLES } from "./test-event.js";

function describe(sender: AnySender) {
  const { name, title = name, keyHint = null } = sender.definition;
  const schemes = schemesOf(sender.definition);
  return {
    name,
    title,
    algorithms: [...new Set(schemes.map(({ algorithm, isToken }) => (isToken ? "token" : algorithm)))],
    // Only what every one of its schemes signs.
    signs: (["body", "timestamp", "id", "type"] as const).filter((part) => schemes.every(({ signed }) => signed[part])),
    needsUrl: schemes.some(({ signsUrl }) => signsUrl),
    keyHint,
    settings: settingsOf(sender),
    samples: SAMPLES.get(name)?.types ?? [],
  };
}

function rowOf(sender: AnySender): string[] {
  const { name, algorithms, signs, needsUrl, settings } = describe(sender);
  const flags = Object.entries(sender["~settings"])
    .filter(([setting]) => setting in settings)
    .map(([setting, rule]) => settingFlag(setting, rule));
  return [name, algorithms.join(", "), signs.join(", ") || "-", [...(needsUrl ? ["--url"] : []), ...flags].join(" ")];
}

function listSenders({ json }: { json?: boolean }): Promise<void> {
  if (json) return print(toJson(allSenders().map(describe)));
  const rows = allSenders().map(rowOf);
  return print(table([["NAME", "ALGORITHM", "ALWAYS SIGNS", "TAKES"], ...rows]));
}

export function sendersCommand(): Command {
  const command = new Command("senders")
    .description("list the presets")
    .option("--json", "print JSON, which also says where each key is found")
    .action(listSenders);
  return withExample(command, "hookvet senders --json");
}
