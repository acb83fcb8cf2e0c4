import type { AnySender } from "@hookvet/core";
import type { Envelope } from "@hookvet/core/internal";
import { mediaTypeOf } from "@hookvet/core/internal";
import { isSuccess, type Outgoing, open } from "../http.js";

/** Headers that describe the connection to us, or could steer the target, and say nothing of the event. */
const NOT_PASSED_ON =
  /^(host|connection|keep-alive|transfer-encoding|te|trailer|upgrade|expect|accept-encoding|forwarded|x-forwarded-.*|proxy-.*|x-(http-)?method.*)$/;
const JSON_TYPE = /^application\/([\w.-]+\+)?json(; ?charset=utf-8)?$/i;
const FORM_TYPE = "application/x-www-form-urlencoded";

/** Where deliveries are passed on to. */
export interface Target {
  url: URL;
  headers: Record<string, string> | undefined;
}

/** The type of what hookvet took the body to be. */
function contentType({ form, formats }: AnySender["definition"], given: string, body: Uint8Array): string {
  const mediaType = mediaTypeOf(given);
  if (form && mediaType === FORM_TYPE) return FORM_TYPE;
  const isKept = body.length === 0 || JSON_TYPE.test(given) || formats?.some((format) => format.accepts(mediaType));
  return isKept ? given : "application/json";
}

/**
 * The method and content type are not signed, so they are set here. Otherwise a replay could change them, and make the
 * target read the body differently from hookvet.
 */
function outgoing({ definition }: AnySender, { request: { method, headers }, body }: Envelope): Outgoing {
  const passed = Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED_ON.test(name)));
  const type = contentType(definition, headers["content-type"] ?? "", body);
  if (type) passed["content-type"] = type;
  return { method: method === "GET" && body.length === 0 ? method : "POST", headers: passed, body };
}

/** Drops Content-Encoding, because an envelope's body is already inflated. */
export function withoutEncoding(envelope: Envelope): Envelope {
  const { method, url, headers: all } = envelope.request;
  const { "content-encoding": _encoding, ...headers } = all;
  return { ...envelope, request: { method, url, headers } };
}

/** Passes a delivery on, and throws unless the target answers 2xx. Errors name only its origin: a catch URL is a secret. */
export async function forward(
  target: Target,
  { sender, envelope, event }: { sender: AnySender; envelope: Envelope; event: unknown },
  signal: AbortSignal,
): Promise<void> {
  const url = new URL(target.url);
  // An event with no body came in a signed query. Pass on the event's fields only: the query may have unsigned ones.
  for (const [name, values] of Object.entries((envelope.body.length === 0 && event) || {})) {
    for (const value of [values].flat()) url.searchParams.append(name, String(value));
  }
  const request = outgoing(sender, envelope);
  const response = await open(url, { ...request, headers: { ...request.headers, ...target.headers } }, signal);
  response.destroy();

  const { statusCode = 0 } = response;
  if (isSuccess(statusCode)) return;
  const advice = statusCode < 400 ? " Redirects are not followed: give --forward the final address." : "";
  throw new Error(`${url.origin} answered ${statusCode}.${advice}`);
}
