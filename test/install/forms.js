// The ways to install hookvet, and a receiver to run on each.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hmac, microb2bRequest, SECRET } from "../support/deliveries.js";
import { packRoot } from "../support/packing.js";
import { ROOT, run } from "../support/processes.js";

const isPrivate = (folder) => JSON.parse(readFileSync(join(ROOT, "packages", folder, "package.json"), "utf8")).private;

// The Node-RED and n8n plug-ins build themselves, and are installed into their real hosts instead.
export const libraries = readdirSync(join(ROOT, "packages")).filter(
  (folder) => !existsSync(join(ROOT, "packages", folder, "build.mjs")) && !isPrivate(folder),
);

const WHOLE = { core: "hookvet", prefix: "hookvet" };
export const ROOT_TARBALL = { ...WHOLE, name: "its tarball", folder: "root", specs: (tarballs) => [tarballs.hookvet] };
export const FORMS = [
  {
    ...WHOLE,
    name: "git, at the last commit",
    folder: "from-git",
    specs: () => [`git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`],
  },
  {
    core: "@hookvet/core",
    prefix: "@hookvet",
    name: "the @hookvet tarballs",
    folder: "scoped",
    specs: (tarballs) => libraries.map((folder) => tarballs[folder]),
  },
];

export async function packAll(destination) {
  const scoped = join(destination, "packed");
  const [hookvet] = await Promise.all([
    packRoot(destination),
    run("npm", ["run", "pnpm", "--", "--filter", "@hookvet/*", "pack", "--out", join(scoped, "%s.tgz")]),
  ]);
  const parts = libraries.map((folder) => [folder, join(scoped, `hookvet-${folder}.tgz`)]);
  return { hookvet, ...Object.fromEntries(parts) };
}

export async function install(cwd, specs) {
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  await run("npm", ["install", "--no-audit", "--prefer-offline", "--legacy-peer-deps", ...specs], { cwd });
}

/** Checking a token takes a library that is an ES module only and is loaded late. */
function tokenRequest() {
  const body = "{}";
  const claims = { exp: Math.floor(Date.now() / 1000) + 3600 };
  const parts = [{ alg: "HS256", typ: "JWT" }, claims].map((part) =>
    Buffer.from(JSON.stringify(part)).toString("base64url"),
  );
  const signed = parts.join(".");
  return { body, headers: { authorization: `Bearer ${signed}.${hmac(SECRET, signed, "base64url")}` } };
}

export const RECEIVED = "200 401 queue_stalled true";

/** The text of a program whose `receive()` should give `RECEIVED`. With `import`, it is also strict TypeScript. */
export function receiver({ core, prefix }, syntax) {
  const load = (names, from) =>
    syntax === "import" ? `import { ${names} } from "${from}";` : `const { ${names} } = require("${from}");`;
  return `${load("createServer", "node:http")}
    ${load("createVerifier", core)}
    ${load("webhook", `${prefix}/node`)}
    ${load("microb2b", `${prefix}/senders`)}
    ${load("jwt", `${prefix}/senders/jwt`)}

    async function receive() {
      let handled = "";
      const alerts = webhook({ sender: microb2b, secret: "${SECRET}", log() {} }, ({ type, event }) => {
        if (event.summary.length > 0) handled += type;
      });
      const server = createServer(alerts);
      await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(0)));
      const url = "http://127.0.0.1:" + Object(server.address()).port;
      const request = ${JSON.stringify({ method: "POST", ...microb2bRequest() })};
      const genuine = await fetch(url, request);
      const forged = await fetch(url, { ...request, body: "{}" });
      server.close();
      server.closeAllConnections();
      const token = await createVerifier({ sender: jwt, secret: "${SECRET}" }).verify(${JSON.stringify(tokenRequest())});
      return [genuine.status, forged.status, handled, token.ok].join(" ");
    }`;
}
