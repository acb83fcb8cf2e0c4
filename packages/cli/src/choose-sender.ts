import { existsSync } from "node:fs";
import type { AnySender } from "@hookvet/core";
import { quote } from "@hookvet/core/internal";
import { senderFromJson } from "@hookvet/front-end";
import { findSender } from "@hookvet/senders";
import { readText } from "./files.js";
import { Misuse } from "./misuse.js";
import { givenSettings, type SettingFlags } from "./settings.js";

export const isSenderFile = (name: string): boolean =>
  /[\\/]|\.json$/i.test(name) || (!findSender(name) && existsSync(name));

/** Gives the preset, or the sender in the JSON file, that `--sender` names, with its settings applied. */
export async function chooseSender(name: string, flags: SettingFlags): Promise<AnySender> {
  const sender = isSenderFile(name) ? senderFromJson(await readText("The sender file", name)) : findSender(name);
  if (!sender) throw new Misuse(`There is no sender ${quote(name)}. Run "hookvet senders", or give a JSON file.`);
  const settings = givenSettings(sender, flags);
  return Object.keys(settings).length > 0 ? sender.with(settings) : sender;
}
