// A sender's own settings, as --set and --set-env give them.
import type { AnySender } from "@hookvet/core";
import { isSecretSetting } from "@hookvet/front-end";
import type { SenderFlags } from "./flags.js";
import { Misuse } from "./misuse.js";

export type SettingFlags = Pick<SenderFlags, "set" | "setEnv">;

/** The setting through which a handshake delivers a key. It is a function, so `listen` fills it in. */
export const ON_KEY = "onKey";

/** The settings that the command takes, each with a line on what it is for. */
export function settingsOf({ settings }: AnySender): Record<string, string> {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => name !== ON_KEY));
}

function pairIn(sender: AnySender, flag: string, form: string, text: string): [name: string, value: string] {
  const [name = "", value] = text.split(/=(.*)/s);
  const names = Object.keys(settingsOf(sender));
  if (names.length === 0) throw new Misuse(`${sender.name} has no settings, so leave out ${flag}.`);
  if (!value || !names.includes(name)) {
    throw new Misuse(`${flag} takes ${form}, and ${sender.name} has ${names.join(", ")}.`);
  }
  return [name, value];
}

export function givenSettings(sender: AnySender, { set = [], setEnv = [] }: SettingFlags): Record<string, string> {
  const given = Object.fromEntries(set.map((text) => pairIn(sender, "--set", "NAME=VALUE", text)));
  for (const text of setEnv) {
    const [name, variable] = pairIn(sender, "--set-env", "NAME=VARIABLE", text);
    if (Object.hasOwn(given, name)) throw new Misuse(`The ${name} setting is given twice.`);
    const value = process.env[variable];
    // The variable is not named: with a $ before it, the shell has put the secret in its place.
    if (typeof value !== "string" || value.trim() === "") {
      throw new Misuse(`The environment variable for ${name} is not set. Give --set-env its name, without a $.`);
    }
    given[name] = value;
  }
  return given;
}

/** The values of the secret settings that were given. */
export function secretSettings(sender: AnySender, flags: SettingFlags): string[] {
  const given = givenSettings(sender, flags);
  return Object.entries(sender["~settings"]).flatMap(([name, rule]) => {
    const value = isSecretSetting(name, rule) && given[name];
    if (!value) return [];
    // Each token of a list may have a variable of its own.
    return [value, ...(name === "urlToken" ? value.split(/[\s,]+/) : [value.trim()])].filter(Boolean);
  });
}
