// A pin ties signed values to the first body that came with them, so that a captured signature cannot carry another.
import { sha256 } from "#crypto";
import { Refusal } from "../problem/problem.js";
import type { Identity, StoreKey } from "../store/identity.js";
import { signedContent } from "../store/key-basis.js";
import { storeFailed } from "../store/store-calls.js";
import type { StoreClient } from "../store/store-client.js";
import { monotonicNow, sleep } from "../util/timing.js";
import type { Plug } from "./plug.js";

/** Long enough for a pin that is kept for a millisecond to expire. */
const UNPIN_WAIT = 5;

const ALTERED = "These signed values came earlier with another body. Someone may have captured a request.";

/** Says whether this digest is the first that was seen under each of the identity's keys. */
async function pin(
  { store, calls }: StoreClient,
  identity: Identity,
  digest: string,
  freshFor: number,
  deadline: number,
) {
  const pinAt = ({ key, group }: StoreKey, keepFor: number, fresh: number) =>
    calls.wait(store.pin(key, digest, keepFor, fresh, group), deadline - monotonicNow());
  const keys = [...identity.former, identity];
  const taken: StoreKey[] = [];
  calls.requireResponsive();
  for (const key of keys) {
    if (!(await pinAt(key, identity.keepFor, freshFor))) break;
    taken.push(key);
  }
  if (taken.length === keys.length) return true;
  // An altered body must not keep a key that it found free, or the real one would be refused there.
  for (const key of taken) await pinAt(key, 1, 0);
  if (taken.length > 0) await sleep(UNPIN_WAIT);
  return false;
}

export const pins: Plug = {
  appliesTo: ({ definition }) => !!definition.pin,
  endpoint({ setup, identify, afterVerifying }) {
    afterVerifying.push(async (request, authentic, { id }) => {
      const { store } = request.endpoint;
      if (!store) return;
      const { time, message } = authentic;
      const identity = await identify(
        authentic,
        setup.sender.pin === "id"
          ? { rule: "pin-id", id, content: [] }
          : { rule: "pin-signature", content: signedContent(authentic) },
      );
      const digest = await sha256(message.format?.content?.(message) ?? [message.body], "base64url");
      const freshFor = time === undefined ? identity.keepFor : Math.ceil(time + setup.maxAge - setup.now());
      const deadline = monotonicNow() + request.storeTime;
      const isFirst = await pin(store, identity, digest, freshFor, deadline).catch((error) => {
        throw storeFailed(error);
      });
      request.storeTime = deadline - monotonicNow();
      if (!isFirst) throw new Refusal("replay_altered", ALTERED);
    });
  },
};
