import { senderSteps } from "../endpoint/endpoint.js";
import type { Resolve } from "../endpoint/per-request.js";
import { checkOptionNames } from "../problem/option-checks.js";
import { Refusal } from "../problem/problem.js";
import { type Always, type AnySender, definePreset, type Sender } from "../sender/sender.js";
import { headersFor, lookUp } from "../verify/keyring.js";
import type { KeyRequest, Keys, VerifierOptions } from "../verify/options.js";

/** One tenant's sender and settings. Any that are left out come from the route's options. */
export interface TenantSettings extends Pick<VerifierOptions, "headers" | "tolerance" | "limit" | "schema"> {
  tenant: string;
  sender: AnySender;
  secret?: Keys<"secret">;
  publicKey?: Keys<"publicKey">;
  url?: string;
}

const SETTINGS = ["tenant", "sender", "secret", "publicKey", "headers", "tolerance", "limit", "schema", "url"];

type Found = TenantSettings | null | undefined;

/**
 * Lets one route serve tenants who each chose their own sender. Pass the result as `sender`, with no `secret`. `find`
 * returns nothing for an unknown tenant. It runs before the request is verified, so it must not trust it.
 *
 * @example
 * const sender = perTenant(async (_request, req: Request) => loadWebhookSettings(req.params.tenant));
 */
export function perTenant<Host extends unknown[]>(
  find: (request: Pick<KeyRequest, "headers">, ...host: Host) => Found | PromiseLike<Found>,
): Sender & Always<"tenant"> {
  const resolve: Resolve = async (endpoint, { header, host }, handlers) => {
    const request = { headers: headersFor(header) };
    const forTenant = (found: Found) => {
      if (!found) return undefined;
      checkOptionNames("the result of perTenant", found, SETTINGS);
      const { tenant, ...settings } = found;
      if (tenant == null) throw new Error("It must give the tenant, which keeps one tenant's ids from another's.");
      const own = { ...endpoint, options: { ...endpoint.options, ...settings }, tenant: String(tenant) };
      const steps = senderSteps(own, endpoint.storeName, handlers);
      return { ...own, ...steps, setup: { ...steps.setup, tenant: own.tenant } };
    };
    const resolved = await lookUp("perTenant", () => find(request, ...(host as Host)), forTenant);
    if (!resolved) throw new Refusal("unknown_tenant", "The perTenant function gave nothing for this request.");
    return resolved;
  };
  // A placeholder until the tenant is known. It has no key, so no request can pass with it.
  const standIn = definePreset({
    name: "per-tenant",
    signature: { header: "none" },
    type: () => undefined,
    awaitsKey: true,
  });
  return Object.assign(standIn, { "~resolve": resolve });
}
