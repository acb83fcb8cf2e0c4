import type { Labels } from "@hookvet/core/internal";
import type { Entry } from "./entry.js";

/** What the node's form calls the things that core names. */
export function labelsFor(sender?: Entry): Labels {
  return {
    ...Object.fromEntries(sender?.settings.map(({ name, label }) => [name, `"${label}"`]) ?? []),
    handler: "flow",
    url: '"Public URL"',
    tolerance: '"Tolerance"',
    limit: '"Body limit"',
    secret: "secret",
    publicKey: "public key",
    "secret[0]": "first secret",
    "secret[1]": "second secret",
    "publicKey[0]": "first key",
    "publicKey[1]": "second key",
  };
}
