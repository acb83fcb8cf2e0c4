// The rows for a sender's own settings, which are made when it is chosen.
import type { SettingDescription } from "@hookvet/front-end";
import { OWN_CREDENTIALS, type Stored } from "../config/stored.js";
import { create, field, part } from "./dom.js";
import { catalogue, credentialOf, type EditorNode, presetOf } from "./globals.js";

const OWN: readonly string[] = OWN_CREDENTIALS;

function inputFor({ name, isSecret, choices }: SettingDescription, node: EditorNode): HTMLElement {
  if (isSecret) {
    const value = credentialOf(node, name);
    return create("input", { id: `node-input-${name}`, type: "password", autocomplete: "new-password", value });
  }
  const [id, value] = [`hookvet-setting-${name}`, node.settings?.[name] ?? ""];
  if (!choices) return create("input", { id, type: "text", autocomplete: "off", value });
  const options = [...new Set(["", ...choices, value])].map((each) => new Option(each, each, false, each === value));
  return create("select", { id }, ...options);
}

export function showSettings(node: EditorNode): void {
  const sender = field("sender").value;
  const preset = presetOf(sender);
  // Two senders' settings of one name mean different things.
  const saved = sender === node.sender ? node : { id: node.id };
  const rows = (preset?.settings ?? []).map((setting) => {
    const input = inputFor(setting, saved);
    const label = create("label", { htmlFor: input.id }, setting.label);
    const hint = create("div", { className: "hookvet-hint" }, setting.hint);
    const row = create("div", { className: "form-row" }, label, " ", input, hint);
    row.dataset.field = `setting-${setting.name}`;
    return row;
  });
  // The editor empties a credential only if it finds an empty field for it.
  const shown = preset?.settings.filter(({ isSecret }) => isSecret).map(({ name }) => name) ?? [];
  const unused = Object.keys(catalogue.credentials).filter((name) => !OWN.includes(name) && !shown.includes(name));
  const blanks = unused.map((name) =>
    create("input", { id: `node-input-${name}`, type: "hidden", value: preset ? "" : credentialOf(saved, name) }),
  );
  part("settings").replaceChildren(...rows, ...blanks);
}

/** The settings that are saved in the flow. */
export function typedSettings(node: EditorNode): Stored["settings"] {
  const sender = field("sender").value;
  const preset = presetOf(sender);
  // The form cannot show the settings of a sender from a later release.
  if (!preset) return sender === node.sender ? node.settings : {};
  const typed = preset.settings.flatMap(({ name, isSecret }) => {
    const value = isSecret ? "" : (part(`setting-${name}`) as HTMLInputElement | null)?.value.trim();
    return value ? [[name, value]] : [];
  });
  return Object.fromEntries(typed);
}
