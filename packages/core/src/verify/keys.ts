import { setupError } from "../problem/problem.js";
import type { SenderDefinition } from "../sender/definition.js";
import { type KeyFlaw, keyError } from "../sender/read-key.js";
import { type PreparedKey, type Scheme, schemesOf } from "../sender/scheme.js";

/** Which of the configured keys matched. */
export interface KeyInfo {
  readonly index: number;
  readonly label: string | undefined;
}

/** One key, prepared for one scheme. */
export interface Key extends PreparedKey {
  readonly scheme: Scheme;
  readonly info: KeyInfo;
  /** The tenant that the user says this key belongs to. */
  readonly tenant?: string | undefined;
  /** The key as it was given, if that was text. */
  readonly text?: string | undefined;
}

export type KeyKind = Scheme["keyKind"];

/** One key as the user gave it, taken out of any list or wrapper object. */
export interface KeyEntry {
  readonly material: unknown;
  readonly label?: string;
  readonly tenant?: string;
}

export function keyEntries(kind: KeyKind, given: unknown, outer: Omit<KeyEntry, "material"> = {}): KeyEntry[] {
  if (Array.isArray(given)) return given.flatMap((entry) => keyEntries(kind, entry, outer));
  if (typeof given !== "object" || !given || !(kind in given || "tenant" in given))
    return [{ ...outer, material: given }];
  const { label = outer.label, tenant = outer.tenant, [kind]: inner } = given as Record<string, unknown>;
  return keyEntries(kind, inner, { label: label as string, tenant: tenant == null ? undefined : String(tenant) });
}

function prepare(scheme: Scheme, { material, tenant }: KeyEntry, info: KeyInfo): Key[] | KeyFlaw {
  const read = scheme.readKey(material);
  if (!Array.isArray(read)) return read;
  const text = typeof material === "string" ? material : undefined;
  const keys: Key[] = [];
  for (const bytes of read) {
    const prepared = scheme.prepareKey(bytes);
    if ("flaw" in prepared) return prepared;
    keys.push({ scheme, info, tenant, text, ...prepared });
  }
  return keys;
}

/**
 * Prepares one key or a list. Each must suit at least one of the sender's schemes. An absent entry is skipped
 * if another is there, since `[current, previous]` has no previous key until the first rotation.
 */
export function prepareKeys(sender: SenderDefinition, kind: KeyKind, given: unknown): Key[] {
  const schemes = schemesOf(sender).filter((scheme) => scheme.keyKind === kind);
  if (schemes.length === 0) {
    throw setupError(`${sender.name} takes a ${kind === "secret" ? "publicKey" : "secret"}, not a ${kind}.`);
  }
  const entries = keyEntries(kind, given);
  const keys: Key[] = [];
  let firstAbsence: KeyFlaw | undefined;
  for (const [index, entry] of entries.entries()) {
    const info = Object.freeze({ index, label: entry.label });
    const results = schemes.map((scheme) => prepare(scheme, entry, info));
    const usable = results.flatMap((result) => (Array.isArray(result) ? result : []));
    keys.push(...usable);
    if (usable.length > 0) continue;
    const flaw = results[0] as KeyFlaw;
    if (!flaw.isAbsent) throw keyError(sender, entries.length > 1 ? `${kind}[${index}]` : kind, flaw);
    firstAbsence ??= flaw;
  }
  if (keys.length === 0) throw keyError(sender, kind, firstAbsence ?? { flaw: "is not set" });
  return keys;
}
