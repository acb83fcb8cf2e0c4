import { sha256 } from "@hookvet/core/internal";
import { decodeBytes, encodeBytes, type Message, quote } from "@hookvet/core/preset";
import type { JsonObject } from "./jws.js";

type Scalar = string | number | boolean;

/** What a token's claims must be. */
export interface ClaimRules {
  /** Each must have this value, or one of these. An undefined value matches nothing. */
  claims?: Readonly<Record<string, Scalar | readonly Scalar[] | undefined>>;
  /** Whether a token that names an audience is refused when `claims` names none, as RFC 7519 asks. */
  isAudienceStrict?: boolean;
  /** The claim that holds the body's SHA-256. `encoding` is what `sign` writes; any of the three is read. */
  bodyClaim?: { name: string; encoding: "hex" | "base64" | "base64url"; isAbsentIfEmpty?: boolean };
  /** Claims that must repeat something in the request, such as its URL. */
  bound?: Readonly<Record<string, (message: Message) => string | undefined | Promise<string | undefined>>>;
  /** The claim with the time of signing, which is checked against the tolerance. `exp` and `nbf` always apply too. */
  time?: { claim: string; unit?: "seconds" | "milliseconds" };
}

/** Returns a message if a claim shows that the token is for another receiver. */
export function objectionTo(found: JsonObject, { claims = {}, isAudienceStrict }: ClaimRules): string | undefined {
  if (isAudienceStrict && found.aud !== undefined && !("aud" in claims)) {
    return `The token is for the audience ${quote(asText(found.aud))}. If that is this receiver, give it as the audience setting.`;
  }
  for (const [name, expected] of Object.entries(claims)) {
    const values: unknown[] = name === "aud" ? [found.aud].flat() : [found[name]];
    if ([expected ?? []].flat().some((allowed) => values.includes(allowed))) continue;
    const shown = found[name] === undefined ? "missing" : quote([found[name]].flat().map(asText).join(", "));
    return `The token's ${name} is ${shown}, so it is not for this receiver. Check the sender's settings.`;
  }
  return undefined;
}

const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

/** Whether the token was made for this very request. Nothing here is secret, so plain comparison will do. */
export async function fitsRequest(found: JsonObject, message: Message, { bodyClaim, bound = {} }: ClaimRules) {
  for (const [name, read] of Object.entries(bound)) {
    if (typeof found[name] !== "string" || found[name] !== (await read(message))) return false;
  }
  if (!bodyClaim) return true;
  const claimed = found[bodyClaim.name];
  if (claimed === undefined) return !!bodyClaim.isAbsentIfEmpty && message.body.length === 0;
  if (typeof claimed !== "string" || claimed.length > 64) return false;
  if (claimed.length === 64) return claimed.toLowerCase() === (await sha256([message.body], "hex"));
  const bytes = decodeBytes(claimed, "base64");
  return !!bytes && encodeBytes(bytes, "base64") === (await sha256([message.body], "base64"));
}

export const scaleOf = ({ time }: ClaimRules) => (time?.unit === "milliseconds" ? 1 : 1000);

/** The claims that `sign` writes so that the rules are met. */
export async function claimsFor(message: Message, now: number, rules: ClaimRules): Promise<JsonObject> {
  const { claims = {}, bound = {}, bodyClaim, time } = rules;
  const made: JsonObject = {};
  for (const [name, value] of Object.entries(claims)) made[name] = [value].flat()[0];
  for (const [name, read] of Object.entries(bound)) made[name] = await read(message);
  if (time) made[time.claim] = Math.floor(now / scaleOf(rules));
  if (bodyClaim && !(bodyClaim.isAbsentIfEmpty && message.body.length === 0)) {
    made[bodyClaim.name] = await sha256([message.body], bodyClaim.encoding);
  }
  return made;
}
