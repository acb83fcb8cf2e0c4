// What the forms know about the presets. It all comes from core's description, so a new preset needs no edit here.
import { describeSender, type SenderDescription } from "@hookvet/front-end";
import { allSenders } from "@hookvet/senders";

/** The Sender parameter's value for a definition that the user types. */
export const CUSTOM = "custom";

export const PRESETS: readonly SenderDescription[] = allSenders().map(describeSender);

/** Undefined for a custom sender, and for a name that no preset has. */
export const presetNamed = (name: string): SenderDescription | undefined => PRESETS.find((each) => each.name === name);

/** The names of the presets that pass a test. */
export const namesWhere = (test: (preset: SenderDescription) => unknown): string[] =>
  PRESETS.filter(test).map(({ name }) => name);

/** Whether the user has anything secret to give. */
export const needsCredential = ({ key, settings }: SenderDescription): boolean =>
  key !== "none" || settings.some(({ isSecret }) => isSecret);

/** The parameter that holds a setting. One named `path` would otherwise be the node's own Path. */
export const parameterFor = (setting: string): string => (setting === "path" ? "signedPath" : setting);

/** How long the sender waits, whether it retries, and whether its repeats can be told. */
export function behaviourOf({ sentences }: SenderDescription): string {
  return [sentences.timeout, sentences.retries, sentences.disablesEndpoint, sentences.repeats]
    .filter(Boolean)
    .join(" ");
}
