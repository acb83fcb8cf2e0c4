// The JavaScript of a package, as ES modules and as CommonJS.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { isAbsolute } from "node:path";
import { build } from "tsdown";
import { readManifest } from "./packages.mjs";

// Node pays for each file that it loads, so core is two, apart from its crypto: what every receiver needs, and the rest.
const CORE_CHUNKS = [
  {
    name: "core-extras",
    test: /core[\\/]src[\\/](plugs|define|sign|explain|crypto[\\/](algorithms|by-|keyed|public))/,
  },
  { name: "core", test: /core[\\/]src[\\/](?!crypto|util[\\/]bytes)\w+[\\/]/ },
];
const CHUNKS = { groups: CORE_CHUNKS, includeDependenciesRecursively: false };
const LIBRARY_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

const isPath = (id) => id.startsWith(".") || id.startsWith("\0") || isAbsolute(id);
const packageName = (id) => /^(@[^/]+\/)?[^/]+/.exec(id)[0];

/** Writes out the licences of the libraries whose code a bundle holds. */
const licences = (fileName) => ({
  name: "licences",
  generateBundle(_options, files) {
    const modules = Object.values(files).flatMap((file) => file.moduleIds ?? []);
    const folders = new Set(modules.flatMap((id) => LIBRARY_FOLDER.exec(id)?.[0] ?? []));
    const notices = [...folders].sort().map((folder) => {
      const { name, version, license } = readManifest(folder);
      const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
      return [`${name} ${version} (${license})`, ...texts.map((file) => readFileSync(`${folder}/${file}`))].join(
        "\n\n",
      );
    });
    if (notices.length > 0) this.emitFile({ type: "asset", fileName, source: notices.join("\n\n---\n\n") });
  },
});

function bundle(entry, outDir, { isExternal, output, plugins = [], ...options }) {
  // A plug-in, because the bundler can hang on a function in its `external` or `paths` option.
  const externals = {
    name: "externals",
    resolveId: {
      filter: { id: /^[^./]/ },
      handler: (id, importer) => (!isPath(id) && importer && isExternal(id, importer) ? { id, external: true } : null),
    },
  };
  return build({
    entry,
    outDir,
    config: false,
    clean: false,
    dts: false,
    platform: "neutral",
    target: "es2022",
    logLevel: "warn",
    inlineOnly: false,
    noExternal: /./,
    plugins: [...plugins, externals],
    inputOptions: {
      preserveEntrySignatures: "allow-extension",
      resolve: { mainFields: ["main"] },
      checks: { pluginTimings: false },
    },
    outputOptions: { chunkFileNames: "internal/[name]-[hash].js", codeSplitting: CHUNKS, ...output },
    ...options,
  });
}

/**
 * The root package holds the others, and any package holds the private one. Every other name stays an import, so
 * `#crypto` is chosen where the package runs.
 */
const isHeld = (home, id) => id === "@hookvet/front-end" || (home === "." && id.startsWith("@hookvet/"));

/** `home` is the package's folder. */
export function bundleEsm(entry, home) {
  return bundle(entry, `${home}/dist`, { isExternal: (id) => !isHeld(home, id) });
}

/**
 * Node pays for each file that it loads, so it gets every preset in one. A bundler needs them apart, to drop some.
 * The file also holds the part of zod that two presets use, because loading all of zod takes longer than the rest.
 */
export function bundleSendersInOneFile() {
  const subpaths = Object.entries(readManifest("packages/core").exports);
  const paths = Object.fromEntries(
    subpaths.map(([path, to]) => [`@hookvet/core${path.slice(1)}`, to.replace("./dist", "../..")]),
  );
  const entry = { index: "packages/senders/src/index.ts" };
  return bundle(entry, "dist/internal/senders", {
    isExternal: (id) => packageName(id) !== "zod",
    plugins: [licences("LICENSES.txt")],
    output: { paths, codeSplitting: undefined },
  });
}

function isEsmOnly(home, name) {
  const folder = `${home}/node_modules/${name}`;
  if (name.startsWith("@hookvet/") || !existsSync(folder)) return false;
  const { type, exports } = readManifest(folder);
  return type === "module" && !JSON.stringify(exports ?? {}).includes('"require"');
}

/** Jest can neither require nor import an ES module, so this build holds a copy of each dependency that is only that. */
export function bundleCommonJs(entry, home, { dependencies = {} }) {
  const copied = Object.keys(dependencies).filter((name) => isEsmOnly(home, name));
  const isCopied = (id, importer) => copied.includes(packageName(id)) || LIBRARY_FOLDER.test(importer ?? "");
  return bundle(entry, `${home}/dist/cjs`, {
    format: "cjs",
    platform: "node",
    isExternal: (id, importer) => isBuiltin(id) || !(isHeld(home, id) || isCopied(id, importer)),
    plugins: [licences("LICENSES.txt")],
    output: { entryFileNames: "[name].cjs", chunkFileNames: "internal/[name]-[hash].cjs", dynamicImportInCjs: false },
  });
}
