const SERVERLESS_VARIABLES = ["AWS_LAMBDA_FUNCTION_NAME", "VERCEL", "K_SERVICE", "FUNCTIONS_WORKER_RUNTIME"];

/** Whether this is Cloudflare Workers. */
export function isWorker(): boolean {
  return globalThis.navigator?.userAgent === "Cloudflare-Workers";
}

/** Whether this is Node or Bun. Deno and Workers imitate `process`, but not its timers or its free access. */
export function isNode(): boolean {
  return !!globalThis.process?.versions?.node && !("Deno" in globalThis) && !isWorker();
}

/** The environment's variables. Deno has none here, because it would ask for permission to read them. */
export function environment(): Record<string, string | undefined> {
  return (!("Deno" in globalThis) && globalThis.process?.env) || {};
}

/** Whether the host runs many short-lived instances. */
export function isServerless(): boolean {
  return isWorker() || SERVERLESS_VARIABLES.some((name) => environment()[name]);
}

/** Whether this is one of several processes that `node:cluster` has started, as PM2's cluster mode does too. */
export function isClustered(): boolean {
  const host = globalThis.process;
  // Only a child process has `send`, so no other loads the module.
  return isNode() && !!host.send && !!(host.getBuiltinModule?.("node:cluster") as { isWorker?: boolean })?.isWorker;
}

/** Returns a value that the whole process shares by name, even when a program has two copies of core. */
export function processWide<T>(name: string, create: () => T): T {
  const values = globalThis as Record<symbol, T>;
  const key = Symbol.for(`hookvet.${name}`);
  values[key] ??= create();
  return values[key];
}
