import type { Claim, Store } from "@hookvet/core";
import { checkOptionNames, numberOption, setupError } from "@hookvet/core/internal";
import { backlogOf } from "./backlog.js";
import {
  evaluatorFor,
  type IoRedisClient,
  type NodeRedisClient,
  type RedisClient,
  type UpstashClient,
} from "./client.js";
import { isCluster, revealsCluster } from "./cluster.js";
import { evictionWarnings } from "./eviction.js";
import { COMPLETE, DONE, FORGET, GRANTED, HOLD, PEEK, REFUSED, RELEASE } from "./scripts.js";

export type { IoRedisClient, NodeRedisClient, UpstashClient };

/** The options of `redisStore`. */
export interface RedisStoreOptions {
  /** Seconds until the claim of a process that has died expires. Default 30. */
  lease?: number;
  /** Goes before every key. Default `hookvet:`. */
  prefix?: string;
}

/**
 * Remembers deliveries in Redis or Redis Cluster, for all the processes that share it.
 *
 * @example
 * webhook({ sender: microb2b, secret, name: "alerts", store: redisStore(redis) }, handle);
 */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): Store {
  const evaluate = evaluatorFor(client);
  checkOptionNames("redisStore", options, ["lease", "prefix"]);
  const { prefix = "hookvet:" } = options;
  if (typeof prefix !== "string") throw setupError('prefix must be text, such as "hookvet:".');
  const lease = Math.ceil(numberOption("lease, in seconds,", options.lease, 30, 0.01, 3600) * 1000);
  const backlog = backlogOf(client);
  let warnings: Promise<string[]> | undefined;

  async function step(script: string, keys: string[], ...args: (string | number)[]): Promise<number> {
    const prefixed = keys.map((key) => prefix + key);
    // A client may be set to give integers as strings.
    const answer = Number(String(await backlog.track(evaluate(script, prefixed, args.map(String)))));
    if (answer === GRANTED || answer === REFUSED || answer === DONE) return answer;
    throw new Error("The Redis client did not give the script's answer. Is it in legacy mode, or inside MULTI?");
  }

  async function hold(key: string, value: string, time: number): Promise<boolean> {
    backlog.checkRoom();
    return (await step(HOLD, [key], value, time)) === GRANTED;
  }

  /** Reads the former keys and takes the key in one round trip: with one script, unless the server is a cluster. */
  async function take(key: string, formerKeys: readonly string[], running: string): Promise<number> {
    if (formerKeys.length > 0 && isCluster(client)) return takeOnCluster(key, formerKeys, running);
    try {
      return await step(HOLD, [key, ...formerKeys], running, lease);
    } catch (error) {
      if (revealsCluster(client, error)) return takeOnCluster(key, formerKeys, running);
      throw error;
    }
  }

  /** Sends a script for each key at once, and gives the claim back if a former key is taken. */
  async function takeOnCluster(key: string, formerKeys: readonly string[], running: string): Promise<number> {
    const results = await Promise.allSettled([
      step(HOLD, [key], running, lease),
      // A read of the key itself would find this very claim.
      ...formerKeys.filter((former) => former !== key).map((former) => step(PEEK, [former])),
    ]);
    const answers = results.map((result) => (result.status === "fulfilled" ? result.value : undefined));
    if (answers.every((answer) => answer === GRANTED)) return GRANTED;
    const isDone = answers.includes(DONE);
    const failure = results.find((result) => result.status === "rejected");
    // One key that is done settles the answer, even if another key's node is down or full.
    if (failure && !isDone) throw failure.reason;
    // If this fails, the answer still stands, and the claim expires with its lease.
    if (answers[0] === GRANTED) await step(RELEASE, [key], running).catch(() => {});
    return isDone ? DONE : REFUSED;
  }

  return {
    lease,
    readsFormerKeys: true,

    async claim(key, keepFor, _runFor, _group, formerKeys = []) {
      // `complete`, `release` and `forget` skip this check. They must be sent, and claims already limit their number.
      backlog.checkRoom();
      const owner = crypto.randomUUID();
      const running = `running:${owner}`;
      const release = async () => void (await step(RELEASE, [key], running));
      const claim: Claim = {
        renew: () => hold(key, running, lease),
        complete: async () => (await step(COMPLETE, [key], running, `done:${owner}`, keepFor)) === GRANTED,
        release,
      };
      try {
        const answer = await take(key, formerKeys, running);
        if (answer === GRANTED) return claim;
        return answer === DONE ? "done" : "busy";
      } catch (error) {
        // The claim may have succeeded although its reply was lost, and would then block retries for a whole lease.
        release().catch(() => {});
        throw error;
      }
    },

    forget: async (key) => void (await step(FORGET, [key])),

    async peek(key) {
      backlog.checkRoom();
      const answer = await step(PEEK, [key]);
      if (answer === GRANTED) return undefined;
      return answer === DONE ? "done" : "busy";
    },

    pin: (key, digest, keepFor) => hold(key, `pinned:${digest}`, keepFor),

    warnings: () => (warnings ??= evictionWarnings(client)),
  };
}
