// Makes a delivery's store keys. Users' stores hold them, so one that changes must still be looked for as a former key.
import { sha256 } from "#crypto";
import { encodeBytes } from "../util/bytes.js";
import type { MaybePromise } from "../util/timing.js";
import type { Authentic } from "../verify/match.js";
import type { Setup } from "../verify/setup.js";
import type { KeyBasis } from "./key-basis.js";

const FORMAT = "v1";
const DAY = 86_400_000;
const LONGEST_PLAIN_KEY = 100;
const NONE: readonly never[] = [];

export interface StoreKey {
  readonly key: string;
  /** The same for all of one tenant's keys, and for no other's. */
  readonly group: string;
  /** Set for a key that only the first release made. It had no inbox, so only a store can hold one. */
  readonly isOld?: boolean;
}

/** How a repeat of a delivery is recognised. */
export interface Identity extends StoreKey {
  /** The keys that the same delivery had before a secret was rotated or hookvet was upgraded. */
  readonly former: readonly StoreKey[];
  /** Milliseconds for which a repeat may still come. */
  readonly keepFor: number;
  /** Whether the sender's id is a part of the key, so that every repeat has the same id. */
  readonly hasId?: boolean;
}

/** The secrets that stand in for a tenant that a key function did not name. Empty for any other endpoint. */
type Owner = readonly Uint8Array[];

/**
 * The owner under which the delivery is stored now, and then those under which it may have been stored before. The
 * first release, and a key function that gave only one secret, stored it under that single secret.
 */
function ownersOf({ key, keyring: { keys, origin }, candidate }: Authentic, isLasting: boolean): Owner[] {
  if (key.tenant !== undefined) {
    // Where the sender signs the tenant, a function that names it now may once have given the bare key.
    const wasBare = isLasting && origin === "looked-up" && key.tenant === candidate.presented.values.tenant;
    return wasBare ? [[], [key.bytes]] : [[]];
  }
  if (origin === "fixed" || (origin === "late" && !isLasting)) return [[]];

  // The one that matched comes first, since an earlier copy of this request would have been stored under it.
  const unnamed = [key, ...keys.filter(({ tenant }) => tenant === undefined)];
  const byHex = new Map(unnamed.map(({ bytes }) => [encodeBytes(bytes, "hex"), bytes]));
  const singles = [...byHex.values()].map((bytes) => [bytes]);
  if (origin === "late") return [[], ...singles];
  return byHex.size === 1 ? singles : [[...byHex.keys()].sort().map((hex) => byHex.get(hex) as Uint8Array), ...singles];
}

/** Each value follows its length, so that no two lists give one text. `JSON.stringify` would cost four times as much. */
function joined(text: string, values: readonly unknown[] = []): string {
  for (const value of values)
    text = Array.isArray(value) ? joined(text, value) : `${text}${(value as string)?.length}:${value}`;
  return text;
}

export type Identify = (authentic: Authentic, basis: KeyBasis) => MaybePromise<Identity>;

/** `isLasting` says whether the keys leave this process, for a store or an inbox that may hold older ones. */
export function identifier(setup: Setup, endpoint: string, isLasting: boolean): Identify {
  const { sender, maxAge, maxLead } = setup;
  const keepFor = Math.ceil(Math.max(DAY, Math.max(setup.retriesEnd, maxAge) + maxLead));

  const groupOf = (tenant: string | undefined, ownerDigest = "") =>
    tenant === undefined && !ownerDigest ? endpoint : `${endpoint} ${ownerDigest} ${tenant}`;

  /** Each key is a digest, so that a store holds no payload, id or secret, and no key can outgrow it. */
  async function withDigests(authentic: Authentic, basis: KeyBasis): Promise<Identity> {
    const { tenant, time } = authentic;
    const keys: StoreKey[] = [];
    for (const owner of ownersOf(authentic, isLasting)) {
      const group = groupOf(tenant, owner.length > 0 ? await sha256(["group", ...owner], "base64url") : "");
      const lengths = owner.length > 1 ? owner.map(({ length }) => length) : owner[0]?.length;
      for (const each of isLasting && basis.old ? [basis, basis.old] : [basis]) {
        const head = JSON.stringify([
          sender.name,
          tenant,
          lengths,
          each.rule,
          each.id,
          ...(each.scope ? [each.scope] : []),
        ]);
        const digest = await sha256([head, ...owner, ...each.content], "base64url");
        keys.push({ key: `${FORMAT}:${endpoint}:${digest}`, group, isOld: each !== basis });
      }
    }
    const [{ key, group }, ...former] = keys as [StoreKey, ...StoreKey[]];
    const hasId = basis.id !== undefined;
    // Once a signature is stale nothing can repeat it, so this process need not spend memory on it.
    const endsWithSignature = !isLasting && time !== undefined && !hasId && basis.rule !== "fingerprint";
    return { key, group, former, keepFor: endsWithSignature ? Math.ceil(maxAge + maxLead) + 1 : keepFor, hasId };
  }

  // A tenant may change its sender, and then two senders' ids could meet.
  const prefix = setup.tenant === undefined ? "" : sender.name;
  return (authentic, basis) => {
    const { id, content, scope } = basis;
    // The default store never leaves the process, so there a short id can be its own key.
    const isOwnKey = !isLasting && id && content.length === 0 && authentic.keyring.origin !== "looked-up";
    const key = isOwnKey && joined(`${prefix}${id.length}:${id}`, scope);
    if (!key || key.length > LONGEST_PLAIN_KEY) return withDigests(authentic, basis);
    return { key, group: groupOf(authentic.tenant), former: NONE, keepFor, hasId: true };
  };
}

/** An identity that matches no other delivery, for one that cannot be told from its repeats. */
export function uniqueIdentity(endpoint: string): Identity {
  return { key: `entry:${endpoint}:${crypto.randomUUID()}`, group: endpoint, former: [], keepFor: 1 };
}
