// The requests that `probe` sends. Each is a new event with just one fault, so that a refusal can have no other cause.
// If a check does not apply to the sender's scheme, its builder returns the reason as text.
import { randomUUID } from "node:crypto";
import { createVerifier, type SignOptions } from "@hookvet/core";
import { type Scheme, schemesOf } from "@hookvet/core/internal";
import { createTestKeys } from "@hookvet/front-end";
import type { TestEvents, TestRequest } from "../test-event.js";

const HOUR = 3_600_000;

export interface Probe {
  events: TestEvents;
  /** The scheme that the key signs with. */
  scheme: Scheme;
  genuine: TestRequest;
  id: string | undefined;
}

export type Builder = (probe: Probe) => Promise<TestRequest | string>;

const textOf = ({ body }: TestRequest) => new TextDecoder().decode(body);
const freshId = ({ canSetId }: TestEvents) => (canSetId ? randomUUID() : undefined);
const fresh = ({ events }: Probe, changes?: Partial<SignOptions<Uint8Array>>) =>
  events.sign({ id: freshId(events), ...changes });

export async function startProbe(events: TestEvents): Promise<Probe> {
  const id = freshId(events);
  const genuine = await events.sign({ id });
  const scheme = schemesOf(events.sender.definition).find(
    ({ keyKind, signatureHeaders: [name], findSignatures }) =>
      (keyKind === "secret") === "secret" in events.key &&
      (!name || findSignatures(genuine.headers[name] ?? "").length),
  ) as Scheme;
  return { events, scheme, genuine, id };
}

/** Signs an event, and then the same event with its body changed. */
async function withVariant({ events }: Probe, change: (text: string) => string) {
  const same = { id: freshId(events), now: Date.now() };
  const request = await events.sign(same);
  return { request, variant: await events.sign({ ...same, body: Buffer.from(change(textOf(request))) }) };
}

export const respaced: Builder = async (probe) => {
  if (!probe.scheme.signed.body || !/^\s*[{[]/.test(textOf(probe.genuine))) return "The sender signs no JSON body.";
  // A sender with further formats may have one event on each line.
  const spacing = probe.events.sender.definition.formats ? "   " : "  \n ";
  return (await withVariant(probe, (text) => text.replace(/[{[]/, `$&${spacing}`))).variant;
};

/** `jsonField` is the form field that holds the event, which may be all that is signed. */
function withMoreData(text: string, jsonField?: boolean | string): string {
  if (/^\s*\{/.test(text)) return text.replace(/\{(\s*\})?/, (_start, end) => `{"probe":1${end ? "}" : ","}`);
  if (/^\s*\[/.test(text)) return text.replace(/\[(\s*\])?/, (_start, end) => `[{}${end ? "]" : ","}`);
  const form = new URLSearchParams(text);
  const json = typeof jsonField === "string" && form.get(jsonField);
  if (json) form.set(jsonField, withMoreData(json));
  else form.append("probe", "1");
  return form.toString();
}

/** The last step of each path at which the body may hold the signature. */
function signatureNames({ definition: { signature } }: Scheme): string[] {
  return "field" in signature ? [signature.field].flat().map((path) => path.split(".").at(-1) as string) : [];
}

/** Copies of a body with one change each. Changing a digit keeps a value's shape. */
function* changedBodies(text: string, scheme: Scheme): Generator<string> {
  if (/^\s*[{[]/.test(text)) {
    yield withMoreData(text);
    for (const { 0: digit, index } of [...text.matchAll(/\d(?=[^\d"]*"\s*[,}])/g)].slice(0, 200))
      yield text.slice(0, index) + (digit === "1" ? "2" : "1") + text.slice(index + 1);
    return;
  }
  for (const [name, value] of [...new URLSearchParams(text)].slice(0, 200)) {
    const form = new URLSearchParams(text);
    form.set(name, value.startsWith("{") ? withMoreData(value) : `${value} `);
    if (!signatureNames(scheme).includes(name)) yield form.toString();
  }
}

/** For a sender that signs only some fields. It tries changes until hookvet's own verifier rejects one. */
async function withSignedFieldChanged(probe: Probe): Promise<TestRequest | string> {
  const { sender, key } = probe.events;
  const request = await fresh(probe);
  const verifier = key.secret && createVerifier({ sender, secret: key.secret });
  if (verifier && (await verifier.verify(request)).ok) {
    for (const text of changedBodies(textOf(request), probe.scheme)) {
      const changed = { ...request, body: Buffer.from(text) };
      const result = await verifier.verify(changed);
      if (!result.ok && result.reason.endsWith("_mismatch")) return changed;
    }
  }
  return "The sender does not sign the body, so no receiver can tell that it was changed.";
}

const hasTokenAsBody = ({ scheme }: Probe) => !!scheme.definition.scheme && scheme.signatureHeaders.length === 0;

/** For a sender whose event is a JSON Web Token. `change` is given its three parts. */
async function withTokenChanged(probe: Probe, change: (head: string, claims: string, signature: string) => string[]) {
  const request = await fresh(probe);
  const text = textOf(request).replace(/(eyJ[\w-]+)\.([\w-]+)\.([\w-]+)/, (_token, head, claims, signature) =>
    change(head, claims, signature).join("."),
  );
  return { ...request, body: Buffer.from(text) };
}

export const tampered: Builder = async (probe) => {
  if (hasTokenAsBody(probe)) {
    const more = (claims: string) => Buffer.from(withMoreData(String(Buffer.from(claims, "base64url"))));
    return withTokenChanged(probe, (head, claims, signature) => [head, more(claims).toString("base64url"), signature]);
  }
  if (!probe.scheme.signed.body || signatureNames(probe.scheme).length > 0) return withSignedFieldChanged(probe);
  // Sign the changed body but send the normal one, so that a refusal cannot come from a schema.
  const { request, variant } = await withVariant(probe, (text) =>
    withMoreData(text, probe.events.sender.definition.form),
  );
  return { ...variant, body: request.body };
};

export const forged: Builder = async (probe) => {
  const { sender } = probe.events;
  const { algorithm, keyKind, definition } = probe.scheme;
  const sameScheme = { ...sender, definition: { ...sender.definition, ...definition, alternatives: [] } };
  if (keyKind === "secret") return fresh(probe, { sender: sameScheme, secret: Buffer.from(randomUUID()) });
  return fresh(probe, { sender: sameScheme, privateKey: (await createTestKeys(algorithm)).privateKey });
};

export const unsigned: Builder = async (probe) => {
  if (hasTokenAsBody(probe)) return withTokenChanged(probe, (head, claims) => [head, claims, ""]);
  const request = await fresh(probe);
  const { signatureHeaders, definition } = probe.scheme;
  if ("query" in definition.signature) {
    const url = new URL(request.url);
    url.searchParams.delete(definition.signature.query);
    return { ...request, url: url.href };
  }
  if (!("field" in definition.signature)) {
    const headers = Object.entries(request.headers).filter(([name]) => !signatureHeaders.includes(name));
    return { ...request, headers: Object.fromEntries(headers) };
  }
  const names = signatureNames(probe.scheme);
  const text = textOf(request);
  if (/^\s*[{[]/.test(text)) {
    const isSignature = (name: string, value: unknown) => names.includes(name) && typeof value === "string";
    const body = JSON.stringify(JSON.parse(text), (name, value) => (isSignature(name, value) ? undefined : value));
    return { ...request, body: Buffer.from(body) };
  }
  const form = new URLSearchParams(text);
  for (const name of names) form.delete(name);
  return { ...request, body: Buffer.from(form.toString()) };
};

/** A genuine event at an address with this token, or with none. */
export function withUrlToken(token: string | undefined): Builder {
  return async (probe) => {
    if (probe.events.hasTokenInPath) return "The token is in the path. Put it after ?token= in the address.";
    const request = await fresh(probe);
    const url = new URL(request.url);
    if (token) url.searchParams.set("token", token);
    else url.searchParams.delete("token");
    return { ...request, url: url.href };
  };
}

/** Signs far outside the tolerance, as a receiver may add a margin. `side` is -1 for the past and 1 for the future. */
export function outOfWindow(side: -1 | 1): Builder {
  return async (probe) => {
    if (!probe.scheme.signed.timestamp) return "The sender signs no timestamp.";
    const { tolerance = 0, retriesKeepTimestamp, retryPeriod = 0 } = probe.events.sender.definition;
    const window = tolerance + (side < 0 && retriesKeepTimestamp ? retryPeriod : 0);
    return fresh(probe, { now: Date.now() + side * (2 * window * 1000 + HOUR) });
  };
}

/** The first event again, signed a second later, as a retry would be. */
export const repeated: Builder = ({ events, genuine, id }) =>
  events.sign({ id, body: genuine.body, now: Date.now() + 1000 });
