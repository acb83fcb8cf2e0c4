import { isPlaceholder } from "@hookvet/core/internal";
import { type Configuration, type Message, type Reply, setupError } from "@hookvet/core/preset";

/** The settings of a sender whose handshake delivers the key. */
export interface KeyExchangeSettings {
  /**
   * Receives the key, and should store it. Nothing proves who sent the key, so set this only while you create the
   * webhook. It is never called while `secret` gives a key. If it throws, the handshake fails.
   */
  onKey(key: string, request: { url: string }): unknown;
}

const PLAUSIBLE_KEY = /^[!-~]{1,512}$/;

/** Makes the `onKey` setting. `keyIn` picks the key out of a handshake, and `answer` acknowledges it. */
export function keyExchange(
  keyIn: (message: Message) => string | undefined,
  answer: (key: string) => Reply,
): Configuration<KeyExchangeSettings> {
  return {
    settings: { onKey: "A function that stores the key, which a handshake delivers. It never replaces a key." },
    apply({ onKey }) {
      if (!onKey) return {};
      if (typeof onKey !== "function") throw setupError("onKey must be a function that stores the key.");
      let isClosed = false;
      let queue: Promise<unknown> = Promise.resolve();

      async function accept(key: string, url: string, hasKey: () => Promise<boolean>) {
        if (isClosed || (await hasKey())) return undefined;
        await onKey(key, { url });
        // If `secret` does not return the stored key, stay closed. Otherwise the next caller could replace the key.
        isClosed = true;
        isClosed = !(await hasKey());
        return answer(key);
      }

      return {
        awaitsKey: true,
        unsignedHandshake(message, hasKey) {
          const key = message.method === "POST" ? keyIn(message) : undefined;
          if (!key || !PLAUSIBLE_KEY.test(key) || isPlaceholder(key)) return undefined;
          // One at a time, or two handshakes could both find that there is no key yet.
          const turn = queue.then(() => accept(key, message.url, hasKey));
          queue = turn.catch(() => {});
          return turn;
        },
      };
    },
  };
}
