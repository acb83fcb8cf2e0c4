import { expect, test } from "vitest";
import { bundleFor } from "../support/bundle.js";

// This keeps the size from creeping.
const MAX_GZIPPED_BYTES = 25_000;

test.each(["node", "workerd"])(
  "core, the Hono adapter and the Stripe preset bundle small and alone for %s",
  async (runtime) => {
    const { gzippedBytes, inputs, text } = await bundleFor(runtime);
    expect(gzippedBytes).toBeLessThanOrEqual(MAX_GZIPPED_BYTES);
    expect(Object.keys(inputs).filter((path) => path.includes("node_modules"))).toEqual([]);
    expect(text.includes("node:crypto")).toBe(runtime === "node");
    // One phrase each from explain, sign, perTenant, the checks of a definition, and three plugs.
    expect(text).not.toMatch(
      /Ruled out|cannot sign for|The perTenant function|in the sender definition|valid gzip|form fields|valid PEM/,
    );
  },
);
