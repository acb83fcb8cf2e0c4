import type { Setup } from "../verify/setup.js";
import type { Plug } from "./plug.js";

/** Checks the secret in the URL, which names the owner where nothing that is signed does. */
export const urlTokens: Plug = {
  appliesTo: ({ definition }) => !!definition.urlToken || definition.keySource?.lacks === "urlToken",
  verifier(setup) {
    const { sender, findMatch, checks } = setup;
    const { urlToken } = sender;
    if (!urlToken) return;
    // The URL is the request's own, never the configured one.
    const checkFirst: Setup["findMatch"] = async (candidates, keys, received) => {
      // With no key of the user's, one is about to be fetched.
      if (keys.length === 0) await urlToken.check(received.url);
      return findMatch(candidates, keys, received);
    };
    setup.findMatch = checkFirst;
    checks.push(async ({ message }, received) => {
      await urlToken.check(received.url);
      return message.withUrl(urlToken.hide(message.url));
    });
  },
  endpoint({ setup }, { options, isInboxWorker }) {
    // Unlike a verifier, a receiver cannot go without the token by bringing its own key.
    if (!setup.sender.urlToken && !isInboxWorker) options.sender["~requireSettings"]?.(false);
  },
};
