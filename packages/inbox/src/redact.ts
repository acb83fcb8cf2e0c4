import type { EndpointOptions } from "@hookvet/core/internal";
import { environment, isCredentialName, type Keyring } from "@hookvet/core/internal";

const HIDDEN = "[hidden]";
const LONGEST_TEXT = 2000;
const TENANTS_REMEMBERED = 1000;
/** Hiding a shorter value would garble ordinary words and numbers. */
const SHORTEST_SECRET = 6;

const URL_USER = /(?<=:\/\/)[^\s/]+(?=@)/g;
const AUTHORIZATION = /(?<=\b(?:Bearer|Basic) )[\w.~+/=-]{8,}/g;
const PREFIXED_KEY = /\b(?:whsec_|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|xox[a-z]-)[\w+/=-]{8,}/g;
const NAMED_VALUE = /((?:secret|password|passwd|pwd|token|key|auth|[?&]code|[?&]sig)(?:=|"\s?:\s?"))[^\s&"]+/gi;

/** Hides the values in pairs such as `token=…`, and the user and password in a URL. */
export function withoutCredentialValues(text: string): string {
  return text.replace(URL_USER, HIDDEN).replace(NAMED_VALUE, `$1${HIDDEN}`);
}

function textsIn(keys: unknown): string[] {
  if (typeof keys === "string") return [keys];
  if (keys instanceof Uint8Array) return [new TextDecoder().decode(keys)];
  if (Array.isArray(keys)) return keys.flatMap(textsIn);
  return typeof keys === "object" && keys && "secret" in keys ? textsIn(keys.secret) : [];
}

function secretsInEnvironment(): unknown[] {
  return Object.entries(environment()).flatMap(([name, value]) => (isCredentialName(name) ? [value] : []));
}

/** Keeps one endpoint's secrets, and anything shaped like a credential, out of the errors that are stored. */
export class Redactor {
  readonly #options: EndpointOptions;
  /** The keys that a function gave lately, by tenant. A worker cannot ask for them, since that takes a request. */
  readonly #lookedUp = new Map<string | undefined, Keyring>();

  constructor(options: EndpointOptions) {
    this.#options = options;
  }

  remember(tenant: string | undefined, keyring: Keyring): void {
    if (keyring.origin === "fixed") return;
    this.#lookedUp.delete(tenant);
    this.#lookedUp.set(tenant, keyring);
    if (this.#lookedUp.size > TENANTS_REMEMBERED) this.#lookedUp.delete(this.#lookedUp.keys().next().value);
  }

  redact(text: string, tenant: string | undefined): string {
    const { secret, headers = {} } = this.#options;
    const lookedUp = this.#lookedUp.get(tenant)?.keys.map((key) => key.text);
    const secrets = textsIn([secret, lookedUp, Object.values(headers), secretsInEnvironment()])
      .filter(({ length }) => length >= SHORTEST_SECRET)
      .sort((a, b) => b.length - a.length);
    // The text is cut afterwards, since half a secret would no longer be found.
    const hidden = secrets.reduce((rest, value) => rest.replaceAll(value, HIDDEN), text).slice(0, 2 * LONGEST_TEXT);
    return withoutCredentialValues(hidden)
      .replace(AUTHORIZATION, HIDDEN)
      .replace(PREFIXED_KEY, HIDDEN)
      .slice(0, LONGEST_TEXT);
  }
}
