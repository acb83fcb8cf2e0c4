import type { Delivery, SenderDefinition } from "@hookvet/core";
import { schemesOf } from "@hookvet/core/internal";
import { tokenParameters } from "./tokens.js";

/** The query that a low-code flow gets, less any parameter that holds a token: the host stores these. */
export function queryForFlow<Value>(sender: SenderDefinition, query: Record<string, Value>): Record<string, Value> {
  const { urlToken } = sender;
  const names = tokenParameters(sender);
  const holdsUrlToken = (text: string) => !!urlToken && urlToken.hide(text) !== text;
  const isShown = (entry: [string, Value]) => !names.includes(entry[0]) && !holdsUrlToken(JSON.stringify(entry));
  return Object.fromEntries(Object.entries(query).filter(isShown));
}

/** The headers that a low-code flow gets. Signatures are left out: the host stores these, and one could be replayed. */
export function headersForFlow(sender: SenderDefinition, { headers }: Delivery): Record<string, string> {
  const signatures = schemesOf(sender).flatMap((scheme) => scheme.signatureHeaders);
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !signatures.includes(name)));
}
