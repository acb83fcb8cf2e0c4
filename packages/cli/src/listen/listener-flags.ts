import type { AnySender } from "@hookvet/core";
import { schemesOf } from "@hookvet/core/internal";
import { httpUrl, type VerifierFlags } from "../flags.js";
import { Misuse } from "../misuse.js";
import type { Target } from "./forward.js";

export interface ListenerFlags extends VerifierFlags {
  forward?: string;
  forwardHeader?: Record<string, string>;
  requireHeader?: Record<string, string>;
  exec?: string;
  save?: string;
  name?: string;
}

export function checkUrlFlag(sender: AnySender, { url }: ListenerFlags): void {
  const signsUrl = schemesOf(sender.definition).some((scheme) => scheme.signsUrl);
  if (signsUrl && !url) throw new Misuse(`${sender.name} signs the URL, so give --url the one that it posts to.`);
  // The user probably meant --forward. Carrying on would acknowledge events that go nowhere.
  if (!signsUrl && url) {
    throw new Misuse(
      `${sender.name} does not sign the URL, so leave out --url. To pass deliveries on, give --forward.`,
    );
  }
}

export function targetIn({ forward, forwardHeader }: ListenerFlags): Target | undefined {
  if (forward !== undefined) return { url: httpUrl("--forward or HOOKVET_FORWARD", forward), headers: forwardHeader };
  if (forwardHeader) throw new Misuse("--forward-header needs --forward or HOOKVET_FORWARD.");
  return undefined;
}
