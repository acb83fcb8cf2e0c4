import { invalidBody } from "../request/json.js";
import { parseTimestamp } from "../request/timestamp.js";
import type { Setup } from "../verify/setup.js";
import type { Plug } from "./plug.js";

const signedTime: Setup["signedTime"] = ({ presented: { scheme }, reading }, message) => {
  if (reading?.time !== undefined || !scheme.signed.timestamp) return reading?.time;
  const inBody = scheme.parseTime(scheme.readers.timestamp?.(message) ?? "");
  if (Number.isNaN(inBody)) throw invalidBody("bad_timestamp", "has no valid timestamp");
  return inBody;
};

/** For a signed time that is anything but seconds in a header. */
export const timestamps: Plug = {
  appliesTo: ({ definition, signed, headerValues }) =>
    !!(definition.timestamp?.format || definition.scheme) || (signed.timestamp && !headerValues.includes("timestamp")),
  scheme(scheme) {
    const parseTime = (text: string) => parseTimestamp(text, scheme.definition.timestamp?.format);
    scheme.parseTime = parseTime;
  },
  verifier(setup) {
    setup.signedTime = signedTime;
  },
};
