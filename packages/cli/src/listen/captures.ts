import type { AnySender } from "@hookvet/core";
import { credentialFilter } from "@hookvet/core/internal";
import { withoutTokens } from "@hookvet/front-end";
import { isSenderFile } from "../choose-sender.js";
import { hideUrlToken } from "../url-token.js";
import type { TimedCapture } from "./capture-folder.js";
import type { ListenExchange } from "./exchange.js";
import type { ListenerFlags } from "./listener-flags.js";

/** Makes the function that records a request as it came over the wire, without its credentials. */
export function captureMaker(
  sender: AnySender,
  flags: ListenerFlags,
  secrets: readonly string[],
): (exchange: ListenExchange, body: Uint8Array) => TimedCapture {
  const publicUrl = flags.url && hideUrlToken(sender, flags.url);
  const setup = { sender: isSenderFile(flags.sender) ? undefined : sender.name, publicUrl };
  const required = Object.keys(flags.requireHeader ?? {}).map((name) => name.toLowerCase());
  const withoutCredentials = credentialFilter(sender.definition, secrets, required);

  return (exchange, body) => {
    const { receivedAt, method } = exchange;
    // People put credentials in a query, so it is kept only where verifying needs it.
    const url = flags.url ? exchange.url : exchange.url.replace(/\?.*/s, "");
    const all = [...exchange.allHeaders()];
    const headers = withoutCredentials(all);
    const redacted = all.map(([name]) => name).filter((name) => !Object.hasOwn(headers, name));
    const kept = withoutTokens(sender.definition, { url, headers, body });
    return { ...setup, receivedAt, method, url: kept.url, headers, redacted, body: kept.body };
  };
}
