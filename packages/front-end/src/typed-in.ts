// For the tools in which people type a sender and its keys into a form or a file.

import type { SenderDefinition } from "@hookvet/core";
import { type AnySender, defineSender } from "@hookvet/core";
import { PUBLIC_PEM, printable, schemesOf, setupError } from "@hookvet/core/internal";

/** Defines a sender from JSON text. Throws a set-up error that names what is wrong. */
export function senderFromJson(text: string): AnySender {
  let definition: SenderDefinition;
  try {
    definition = JSON.parse(text.trim());
  } catch (error) {
    throw setupError(`the sender definition is not JSON: ${printable((error as Error).message)}`);
  }
  return defineSender(definition);
}

/** Sorts the contents of key fields into the `secret` and `publicKey` options. Blank fields are left out. */
export function keyOptions(
  sender: AnySender,
  fields: readonly (string | undefined)[],
): { secret?: string[]; publicKey?: string[] } {
  const schemes = schemesOf(sender.definition);
  const publicSchemes = schemes.filter((scheme) => scheme.keyKind === "publicKey");
  const publicPrefixes = publicSchemes.flatMap((scheme) => scheme.definition.key?.prefix ?? []);
  const options: { secret?: string[]; publicKey?: string[] } = {};
  for (const key of fields) {
    if (!key) continue;
    // If a sender takes both kinds, only a prefix or a PEM header tells a public key from a secret.
    const isMarked = PUBLIC_PEM.test(key) || publicPrefixes.some((prefix) => key.startsWith(prefix));
    const isPublic = publicSchemes.length === schemes.length || (publicSchemes.length > 0 && isMarked);
    const kind = isPublic ? "publicKey" : "secret";
    options[kind] = [...(options[kind] ?? []), key];
  }
  return options;
}
