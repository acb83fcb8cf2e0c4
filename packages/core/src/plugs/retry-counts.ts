import type { Setup } from "../verify/setup.js";
import type { Plug } from "./plug.js";

/** Reads which retry a delivery is, for a sender that says. */
export const retryCounts: Plug = {
  appliesTo: ({ definition }) => !!definition.retry,
  verifier(setup) {
    const { sender, readNaming } = setup;
    if (!sender.retry) return;
    const read = setup.readerOfEach(sender.retry);
    const withRetry: Setup["readNaming"] = (scheme, message) => {
      const retry = Number(read(message)[0]);
      return { ...readNaming(scheme, message), retry: Number.isInteger(retry) ? retry : undefined };
    };
    setup.readNaming = withRetry;
  },
};
