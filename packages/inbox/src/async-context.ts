// Not imported, because a bundle for a host without this module must still load.
const hooks = globalThis.process?.getBuiltinModule?.("node:async_hooks");

/**
 * Runs a function in the async context in which this module was loaded. A worker is woken by requests and by other
 * attempts, whose `AsyncLocalStorage` values, such as a tenant, would otherwise pass to the next handler.
 */
export const outsideRequests: <T>(work: () => T) => T = hooks?.AsyncLocalStorage.snapshot() ?? ((work) => work());
