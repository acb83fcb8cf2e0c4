// Sends six forged tokens at once, in a process of its own with a small heap, and prints what became of each.
import { generateKeyPairSync } from "node:crypto";
import { explain } from "hookvet";
import { webhook } from "hookvet/fetch";
import { appleAppStore, jwt, saleor, wix } from "hookvet/senders";

const [name, part, kibibytes] = process.argv.slice(2);
const encode = (text) => Buffer.from(text).toString("base64url");

/** JSON with as many keys as fit, which is the slowest kind to parse. Its base64 has the given length. */
function crowded(start, length) {
  const json = Buffer.alloc((length / 4) * 3, " ");
  let at = json.write(start);
  for (let key = 0; at < json.length - 12; key++) at += json.write(`,"${key.toString(36)}":0`, at);
  json.write("}", at);
  return json.toString("base64url");
}

function forged(alg, isDetached) {
  const starts = { header: `{"alg":"${alg}","x5c":["","",""]`, claims: '{"signedDate":1,"exp":1' };
  const [header, claims] = Object.entries(starts).map(([each, start]) =>
    each === part ? crowded(start, kibibytes * 1024) : encode(`${start}}`),
  );
  return `${header}.${isDetached ? "" : claims}.${encode("x".repeat(64))}`;
}

const rsa = () => generateKeyPairSync("rsa", { modulusLength: 2048 }).publicKey.export({ type: "spki", format: "pem" });

const CASES = {
  apple: () => [
    { sender: appleAppStore.with({ bundleId: "com.example.shop", appAppleId: 1 }) },
    { body: JSON.stringify({ signedPayload: forged("ES256") }) },
  ],
  wix: () => [{ sender: wix, publicKey: rsa() }, { body: forged("RS256") }],
  jwt: () => [
    { sender: jwt, secret: "a secret of some length, for tokens" },
    { headers: { authorization: `Bearer ${forged("HS256")}` }, body: "{}" },
  ],
  saleor: () => [
    { sender: saleor.with({ apiUrl: "https://shop.example.com/graphql/" }), publicKey: rsa() },
    { headers: { "saleor-signature": forged("RS256", true), "saleor-event": "order_created" }, body: "{}" },
  ],
};

const [options, { headers, body }] = CASES[name]();
const onReject = ({ reason, message }) => console.log(`${reason}: ${message}`);
const route = webhook({ ...options, explain, onReject, log() {} }, () => console.log("handled"));
const init = { method: "POST", headers, body: Buffer.from(body) };
await Promise.all(Array.from({ length: 6 }, () => route(new Request("http://localhost/hook", init))));
