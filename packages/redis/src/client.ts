import { setupError } from "@hookvet/core/internal";

/** What the store needs of a node-redis client, cluster or pool. */
export interface NodeRedisClient {
  readonly evalSha: unknown;
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

/** What the store needs of an ioredis `Redis` or `Cluster`. */
export interface IoRedisClient {
  readonly defineCommand: unknown;
  eval(script: string, keyCount: number, ...keysAndArguments: string[]): Promise<unknown>;
}

/** What the store needs of Upstash's client, which speaks HTTP. */
export interface UpstashClient {
  readonly createScript: unknown;
  eval(script: string, keys: string[], args: string[]): Promise<unknown>;
}

export type RedisClient = NodeRedisClient | IoRedisClient | UpstashClient;

export type Evaluate = (script: string, keys: string[], args: string[]) => Promise<unknown>;

/**
 * Sends the whole script each time. The scripts are short, and unlike EVALSHA this always takes one round trip and
 * keeps calls in order, even after a restart, a failover or SCRIPT FLUSH.
 */
export function evaluatorFor(client: RedisClient): Evaluate {
  if (typeof client?.eval === "function") {
    if ("defineCommand" in client) return (script, keys, args) => client.eval(script, keys.length, ...keys, ...args);
    if ("evalSha" in client) return (script, keys, args) => client.eval(script, { keys, arguments: args });
    if ("createScript" in client) return (script, keys, args) => client.eval(script, keys, args);
  }
  const hint = client instanceof Promise ? " This is a promise: await it first." : "";
  throw setupError(`redisStore takes a node-redis or ioredis client, or Upstash's.${hint}`);
}
