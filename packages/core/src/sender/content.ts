import type { Content } from "../crypto/types.js";

/**
 * Fills a template, in which literal text and the names of placeholders alternate. Neighbouring text is joined, because
 * each piece costs a call into the hash.
 */
export function fillTemplate(
  template: readonly string[],
  fill: (name: string, index: number) => string | Uint8Array,
): Content {
  const content: (string | Uint8Array)[] = [];
  let text = template[0] as string;
  for (let at = 1; at < template.length; at += 2) {
    const value = fill(template[at] as string, at >> 1);
    if (typeof value === "string") text += value;
    else {
      if (text) content.push(text);
      content.push(value);
      text = "";
    }
    text += template[at + 1];
  }
  if (text) content.push(text);
  return content;
}
