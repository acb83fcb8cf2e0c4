import type { HeaderList } from "../request/headers.js";
import type { SenderDefinition } from "./definition.js";
import { schemesOf, VALUE_NAMES } from "./scheme.js";
import { headerNames, isHeaderSource } from "./sources.js";

const CREDENTIAL_NAME =
  /auth|cookie|secret|passw|credential|session|jwt|oidc|^verif-hash$|(?<!idempotency-)token|(?<!event-|idempotency-)key$/i;
/** Proxies repeat the URL in these, with any credentials in its query. So do HTTP/2's own headers. */
const URL_COPY = /^:|^referer$|-ur[il]$|-original-path$/;
/** A shorter secret could be part of a harmless value by chance. */
const SHORTEST_SOUGHT = 16;

/** Whether a header, a variable or a setting is named like a credential. */
export const isCredentialName = (name: string): boolean => CREDENTIAL_NAME.test(name);

/** Whether a value is, or contains, one of the secrets. */
export function holdsSecret(value: string, secrets: readonly string[]): boolean {
  return secrets.some((secret) => (secret.length < SHORTEST_SOUGHT ? value === secret : value.includes(secret)));
}

/**
 * The one rule for which headers are credentials. It makes the function that gives the others, by lower-case name, for
 * a request that is stored, shown or handled. `required` names the headers that the user checks.
 */
export function credentialFilter(
  sender: SenderDefinition,
  secrets: readonly string[] = [],
  required: readonly string[] = [],
): (headers: HeaderList) => Record<string, string> {
  const schemes = schemesOf(sender);
  const tokenHeaders = schemes.flatMap((scheme) => (scheme.isToken ? scheme.signatureHeaders : []));
  const declared = schemes.flatMap(({ definition }) =>
    VALUE_NAMES.flatMap((name) => (isHeaderSource(definition[name]) ? headerNames(definition[name]) : [])),
  );
  const holdsSignature = (name: string, value: string) =>
    schemes.some(
      (scheme) => !scheme.isToken && scheme.signatureHeaders.includes(name) && scheme.findSignatures(value).length > 0,
    );

  function isCredential(name: string, value: string): boolean {
    if (holdsSecret(value, secrets) || (sender.urlToken?.hide(value) ?? value) !== value) return true;
    const isSuspect = (isCredentialName(name) || URL_COPY.test(name)) && !declared.includes(name);
    // Some senders put a signature in Authorization.
    return required.includes(name) || ((isSuspect || tokenHeaders.includes(name)) && !holdsSignature(name, value));
  }

  return (given) => {
    const headers: Record<string, string> = {};
    for (const [givenName, values] of given) {
      const name = givenName.toLowerCase();
      const value = typeof values === "string" ? values : (values?.join(", ") ?? "");
      if (!isCredential(name, value)) headers[name] = value;
    }
    return headers;
  };
}
