import { createSender } from "../define/create-sender.js";
import { quoteUrl } from "../plugs/signed-urls.js";
import { Refusal, type Terms, type Wording } from "../problem/problem.js";
import { when, worded } from "../problem/wording.js";
import type { HeaderReader } from "../request/headers.js";
import { schemesOf } from "../sender/scheme.js";
import type { AnySender } from "../sender/sender.js";
import { hasKeySource } from "../verify/keyring.js";
import { readScheme } from "../verify/read-headers.js";
import type { Hypothesis, Trial } from "./hypothesis.js";

const URL_PARTS = /^(https?):\/\/([^/?]*)([^?]*)(.*)$/s;

/** Forwarding headers are only guesses to try here; the receiver never trusts them. */
function publicUrls(url: string, header: HeaderReader): string[] {
  const [, , authority = "", path = "", query = ""] = URL_PARTS.exec(url) ?? [];
  const first = (name: string) => header(name)?.split(",")[0]?.trim();
  const forwardedHost = /host="?([^;,"]+)/i.exec(header("forwarded") ?? "")?.[1];
  const hosts = [authority, first("x-forwarded-host"), forwardedHost, first("x-original-host"), first("host")]
    .filter((host): host is string => !!host)
    .flatMap((host) => [host, host.replace(/:\d+$/, "")]);
  const paths = [path, (first("x-forwarded-prefix") ?? "") + path].flatMap((form) => [
    form,
    form.endsWith("/") ? form.slice(0, -1) : `${form}/`,
  ]);
  const urls = ["https", "http"].flatMap((scheme) =>
    hosts.flatMap((host) => paths.flatMap((form) => [query, ""].map((tail) => `${scheme}://${host}${form}${tail}`))),
  );
  return [...new Set(urls)];
}

function urlDiffers(url: string): Wording {
  const say = ({ option }: Terms) =>
    `The sender signed the URL ${url}, which is not the one seen here.${when(option, ` Set ${option} to it.`)}`;
  return worded("url_differs", say, { url }, "url");
}

export function urlHypothesis({ sender }: Trial, urls: readonly string[], header: HeaderReader): Hypothesis {
  return {
    cause: "url_changed",
    label: "a URL changed by a proxy",
    undo: urls
      .flatMap((url) => publicUrls(url, header))
      .map((url) => [{ url }, urlDiffers(quoteUrl(url, sender.definition))]),
  };
}

/** The sender as it would be with each other encoding of its signature. */
function otherEncodings({ definition: sender }: AnySender) {
  return schemesOf(sender)
    .filter(({ definition, algorithm }) => !definition.scheme && algorithm !== "token")
    .flatMap(({ definition, encoding: expected }) =>
      (["hex", "base64", "base64url"] as const).map((encoding) => ({
        sender: createSender({
          ...definition,
          alternatives: undefined,
          signature: { ...definition.signature, encoding },
        }),
        advice: `in ${encoding}, not ${expected}. Set signature.encoding to ${encoding}.`,
      })),
    );
}

export function encodingHypothesis({ sender }: Trial): Hypothesis {
  return {
    cause: "signature_encoding",
    label: "the signature's encoding",
    undo: otherEncodings(sender).map((other) => [{ sender: other.sender }, `The signature is ${other.advice}`]),
  };
}

/** For a malformed header whose body was never read, so that nothing can be proved: the encoding that it would fit. */
export function resembledEncoding(sender: AnySender, header: HeaderReader): string | undefined {
  const other = otherEncodings(sender).find((each) => resembled([each.sender], header).length > 0);
  return other && `The signature has the form of one ${other.advice}`;
}

/** The senders for which this request has well-formed signature headers. */
export function resembled(senders: readonly AnySender[], header: HeaderReader): AnySender[] {
  return senders.filter(({ definition }) =>
    schemesOf(definition).some(
      // A plug accepts any header value here, so every request with an Authorization header would seem to match.
      (scheme) =>
        scheme.signatureHeaders.some((name) => !scheme.definition.scheme || name !== "authorization") &&
        !(readScheme(scheme, { header }) instanceof Refusal),
    ),
  );
}

export function senderHypothesis(others: readonly AnySender[], { sender }: Trial): Hypothesis {
  return {
    cause: "other_sender",
    label: "another sender's scheme",
    // A guess must not make this machine fetch another sender's keys.
    undo: others
      .filter(({ definition }) => !hasKeySource(definition))
      .map((other) => [
        { sender: other },
        `The request is signed as ${other.name} signs, not as ${sender.name} does. Change the sender.`,
      ]),
  };
}
