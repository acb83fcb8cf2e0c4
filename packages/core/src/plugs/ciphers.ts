import type { Plug } from "./plug.js";

/** Decrypts the body once its signature has passed. */
export const ciphers: Plug = {
  appliesTo: ({ definition }) => !!definition.cipher,
  verifier({ sender: { cipher }, unwrap }) {
    if (cipher) unwrap.push(async (message, key) => message.withBody(await cipher.decrypt(message, key.bytes)));
  },
};
