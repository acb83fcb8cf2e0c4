import type { Labels } from "@hookvet/core/internal";
import type { Setting } from "@hookvet/core/preset";
import { isSecretSetting } from "@hookvet/front-end";
import { allSenders } from "@hookvet/senders";

/** How to give one of a sender's own settings. Other users can see an argument, so a secret comes from a variable. */
export const settingFlag = (name: string, rule: Setting): string =>
  isSecretSetting(name, rule) ? `--set-env ${name}=VARIABLE` : `--set ${name}=VALUE`;

const SETTING_LABELS = allSenders()
  .flatMap((sender) => Object.entries(sender["~settings"]))
  .map(([name, rule]) => [name, `${name} (${settingFlag(name, rule)})`]);

/** What the command calls the library's options. Core leaves out advice about any that is not here. */
export const LABELS: Labels = {
  ...Object.fromEntries(SETTING_LABELS),
  handler: "delivery",
  secret: "secret",
  "secret[0]": "first secret",
  "secret[1]": "second secret",
  publicKey: "public key",
  "publicKey[0]": "first public key",
  "publicKey[1]": "second public key",
  maxRunTime: "--timeout",
  limit: "--limit",
  tolerance: "--tolerance",
  url: "--url",
  id: "--id",
  type: "--type",
  tenant: "--tenant",
};
