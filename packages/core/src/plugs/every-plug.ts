import { batches } from "./batches.js";
import { ciphers } from "./ciphers.js";
import { conditions } from "./conditions.js";
import { customSchemes } from "./custom-schemes.js";
import { formats } from "./formats.js";
import { forms } from "./forms.js";
import { gzip } from "./gzip.js";
import { handshakes } from "./handshakes.js";
import { keySources } from "./key-sources.js";
import { keyedHashes } from "./keyed-hashes.js";
import { pins } from "./pins.js";
import type { Plug } from "./plug.js";
import { publicKeys } from "./public-keys.js";
import { retryCounts } from "./retry-counts.js";
import { wrappedSignatures } from "./signature-forms.js";
import { signedTenants } from "./signed-tenants.js";
import { signedUrls } from "./signed-urls.js";
import { signedValues } from "./signed-values.js";
import { summaries } from "./summaries.js";
import { timestamps } from "./timestamps.js";
import { tokens } from "./tokens.js";
import { unsignedBodies } from "./unsigned-bodies.js";
import { urlTokens } from "./url-tokens.js";

/** In the order in which they are applied, since a later one may wrap an earlier one's step. */
export const PLUGS = {
  formats,
  forms,
  gzip,
  ciphers,
  batches,
  retryCounts,
  timestamps,
  signedTenants,
  publicKeys,
  keyedHashes,
  signedValues,
  customSchemes,
  keySources,
  signedUrls,
  conditions,
  urlTokens,
  tokens,
  wrappedSignatures,
  unsignedBodies,
  handshakes,
  pins,
  summaries,
} satisfies Record<string, Plug>;
