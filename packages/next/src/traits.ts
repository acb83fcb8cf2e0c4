import type { HostTraits } from "@hookvet/core/internal";

/** Next.js loads every route while it builds, and loads one again each time that it is edited in `next dev`. */
export function nextTraits(): HostTraits {
  const env = globalThis.process?.env;
  return { isBuilding: env?.NEXT_PHASE === "phase-production-build", reloads: env?.NODE_ENV === "development" };
}
