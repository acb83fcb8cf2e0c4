import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const SENDER_TESTS = ["packages/senders/test/**/*.test.js", "packages/senders/src/presets/*/*.test.js"];

const source = (path) => fileURLToPath(new URL(`packages/${path}.ts`, import.meta.url));

/** Runs packages' own tests on their source, with one of the two crypto forms. */
export function onSource(cryptoForm, include, more) {
  // Node 20 warns about WebCrypto's Ed25519, which the web form is tested on.
  const execArgv = ["--disable-warning=ExperimentalWarning"];
  const alias = [
    { find: "#crypto", replacement: source(`core/src/crypto/${cryptoForm}`) },
    { find: /^@hookvet\/senders\/(.+)$/, replacement: source("senders/src/presets/$1/preset") },
    { find: /^@hookvet\/([^/]+)\/(.+)$/, replacement: source("$1/src/$2") },
    { find: /^@hookvet\/([^/]+)$/, replacement: source("$1/src/index") },
  ];
  return {
    resolve: { alias },
    test: { name: `${cryptoForm}-crypto`, include, execArgv, testTimeout: 60_000, ...more },
  };
}

/** Runs tests on the built packages, which Node itself loads, as it does for users. */
export const onBuild = {
  testTimeout: 120_000,
  hookTimeout: 600_000,
  server: { deps: { external: [/\/dist\//] } },
};

export default defineConfig({
  test: {
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Many tests cause a failure on purpose, which hookvet then logs.
    silent: "passed-only",
    projects: [
      onSource("node", ["packages/*/test/**/*.test.js"], { exclude: SENDER_TESTS }),
      onSource("web", ["packages/core/test/**/*.test.js"]),
      // Each of these files loads every preset, which takes longer than its tests, so they share what is loaded.
      ...["node", "web"].map((form) => onSource(form, SENDER_TESTS, { name: `${form}-senders`, isolate: false })),
      {
        test: {
          ...onBuild,
          name: "built",
          include: ["test/**/*.test.js"],
          exclude: ["test/{hosts,n8n}/**", "**/node_modules/**"],
        },
      },
    ],
  },
});
