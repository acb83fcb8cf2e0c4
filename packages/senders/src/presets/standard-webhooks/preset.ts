import { definePreset, publicKeys } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { standardEd25519, standardScheme } from "../../shared/standard-scheme.js";
import { HOUR } from "../../shared/time.js";

/** The envelope that the specification recommends. A sender may use another. */
export interface StandardWebhooksEvent extends Fields {
  type?: string;
  timestamp?: string;
  data?: Fields;
}

/** Any sender that follows Standard Webhooks, with a secret (v1) or an Ed25519 public key (v1a). */
export const standardWebhooks: Sender<StandardWebhooksEvent, "type"> & Always<"id"> = definePreset({
  name: "standard-webhooks",
  title: "Standard Webhooks",
  keyHint: "in the sender's settings for this endpoint; a secret starts with whsec_, and a publicKey with whpk_",
  ...standardScheme(),
  alternatives: [standardEd25519()],
  type: { field: "type" },
  retryPeriod: 76 * HOUR,
  plugs: [publicKeys],
});
