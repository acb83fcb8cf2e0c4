import type { HeadersInput, SenderDefinition } from "@hookvet/core";
import { headerReader } from "@hookvet/core/adapter";
import {
  compile,
  Message,
  queryValue,
  REDACTED,
  schemesOf,
  withoutBodyToken,
  withQueryValue,
} from "@hookvet/core/internal";

const tokenSchemes = (sender: SenderDefinition) => schemesOf(sender).filter(({ isToken }) => isToken);

/** The names of the query's parameters in which the sender may put the secret itself. */
export function tokenParameters(sender: SenderDefinition): string[] {
  return tokenSchemes(sender).flatMap(({ definition: { signature } }) => ("query" in signature ? signature.query : []));
}

/** Takes a sender's tokens out of the URL and the body of a request that is about to be shown or saved. */
export function withoutTokens(
  sender: SenderDefinition,
  request: { url: string; headers: HeadersInput; body: Uint8Array },
): { url: string; body: Uint8Array } {
  let url = sender.urlToken?.hide(request.url) ?? request.url;
  let message = new Message(
    compile(sender).decoder,
    { method: "POST", url, header: headerReader(request.headers) },
    request.body,
  );
  for (const name of tokenParameters(sender)) if (queryValue(url, name)) url = withQueryValue(url, name, REDACTED);
  for (const scheme of tokenSchemes(sender)) {
    try {
      message = withoutBodyToken(scheme, message);
    } catch {
      // A body that cannot be decoded has no field to take out.
    }
  }
  return { url, body: message.body };
}
