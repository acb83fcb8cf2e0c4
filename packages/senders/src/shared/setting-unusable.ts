import { type Terms, withCall, worded } from "@hookvet/core/internal";
import { Refusal } from "@hookvet/core/preset";

/** For a setting that only some requests need, such as a handshake's token, so that its lack shows only then. */
export function settingUnusable(sender: string, setting: string): Refusal {
  const say = ({ option = setting, isCode }: Terms) =>
    `This request needs ${sender}'s ${setting}, which is not set, or has whitespace at its start or end. ` +
    (isCode ? `Use ${withCall(sender, setting)}.` : `Set ${option}.`);
  return new Refusal("secret_unavailable", worded("setting_unusable", say, { sender, setting }, setting));
}
