import { definePreset, publicKeys } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { SVIX_HEADERS, standardEd25519, svixScheme } from "../../shared/standard-scheme.js";

/** The usual envelope. Each of Svix's customers shapes its own. */
export interface SvixEvent extends Fields {
  type?: string;
  data?: Fields;
}

/** Any sender that delivers through Svix, with a secret or an Ed25519 public key. */
export const svix: Sender<SvixEvent, "type"> & Always<"id"> = definePreset({
  name: "svix",
  title: "Svix",
  keyHint: "in the sender's settings for this endpoint, as its signing secret (whsec_…)",
  ...svixScheme(),
  alternatives: [standardEd25519(SVIX_HEADERS)],
  type: { field: ["type", "event_type"] },
  plugs: [publicKeys],
});
