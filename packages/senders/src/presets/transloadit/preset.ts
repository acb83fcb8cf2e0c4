import {
  conditions,
  definePreset,
  formats,
  forms,
  signedValues,
  unsignedBodies,
  wrappedSignatures,
} from "@hookvet/core/internal";
import {
  decodeText,
  type Message,
  parseJson,
  type SchemeDefinition,
  type Sender,
  textAt,
  utf8,
} from "@hookvet/core/preset";
import { multipart } from "../../plugs/multipart.js";
import type { Fields } from "../../shared/fields.js";
import { has } from "../../shared/fingerprints.js";
import { FORM_TYPE } from "../../shared/forms.js";

/** An assembly's status. */
export interface TransloaditEvent extends Fields {
  assembly_id: string;
  ok?: string;
  error?: string;
  results?: Fields;
  fields?: Fields;
}

const statusText = ({ payload }: Message) => textAt(payload, "transloadit") ?? "";
const statusOf = (message: Message) => parseJson(statusText(message));

function namedHash(name: "sha1" | "sha256" | "sha384" | "sha512"): Pick<SchemeDefinition, "algorithm" | "signature"> {
  const prefix = `${name}:`;
  const unwrap = (text: string) => (text.startsWith(prefix) ? text.slice(prefix.length) : "");
  return { algorithm: `hmac-${name}`, signature: { field: "signature", unwrap, wrap: (digits) => prefix + digits } };
}

/** Transloadit's assembly notifications. The event is the JSON in the form's field `transloadit`. */
export const transloadit: Sender<TransloaditEvent> = definePreset({
  name: "transloadit",
  title: "Transloadit",
  keyHint: "under Credentials, as the Auth Secret of the key that made the assembly",
  ...namedHash("sha384"),
  // Older keys sign with SHA-1, and do not name it.
  alternatives: [
    { algorithm: "hmac-sha1", signature: { field: "signature" } },
    ...(["sha1", "sha256", "sha512"] as const).map(namedHash),
  ],
  content: "{field:transloadit}",
  covers: ["body"],
  // The same key signs the instructions that an app gives to a browser, which must not pass for a notification.
  check: (message) =>
    has("assembly_id")(statusOf(message)) ? undefined : "What is signed has no assembly_id, so it is no notification.",
  form: true,
  formats: [multipart()],
  event: statusOf,
  type: { field: ["ok", "error"] },
  fingerprint: statusText,
  retries: true,
  prepare(draft) {
    const text = decodeText(draft.body);
    if (text.startsWith("{")) draft.body = utf8(new URLSearchParams({ transloadit: text }).toString());
    if (draft.headers["content-type"] === "application/json") draft.headers["content-type"] = FORM_TYPE;
  },
  plugs: [formats, forms, signedValues, conditions, wrappedSignatures, unsignedBodies],
});
