// For a sender that signs the tenant's id. One tenant's key must never speak for another.
import { Refusal, setupError } from "../problem/problem.js";
import type { HeaderSource } from "../sender/definition.js";
import { headerNames } from "../sender/sources.js";
import type { Key } from "../verify/keys.js";
import { malformed, type Presented } from "../verify/read-headers.js";
import type { Setup } from "../verify/setup.js";
import type { Plug } from "./plug.js";

const tenantOf = (presented: readonly Presented[]) => presented.find(({ values }) => values.tenant)?.values.tenant;

const keysOf = (tenant: string | undefined, keys: readonly Key[]) =>
  keys.filter((key) => tenant === undefined || (key.tenant ?? tenant) === tenant);

function tenantUnchecked({ scheme: { definition, keyKind } }: Key): Refusal {
  const error = setupError({
    code: "tenant_unchecked",
    message:
      `${definition.name} signs a tenant, but the ${keyKind} function neither read it nor said whose key it gave, so one tenant could speak for another. ` +
      `Return { tenant, ${keyKind} }, or write ${keyKind}: { read: () => key } if there is only one.`,
    option: keyKind,
  });
  return new Refusal("secret_unavailable", error.problem, error);
}

export const signedTenants: Plug = {
  appliesTo: ({ definition }) => !!definition.tenant,
  verifier(setup) {
    const { readHeaders, keyring: findKeys, findMatch } = setup;
    Object.assign(setup, {
      readHeaders(request) {
        const presented = readHeaders(request);
        if (!Array.isArray(presented)) return presented;
        // Keys are looked up for one tenant, so every scheme must name the same one.
        const tenant = tenantOf(presented);
        const other = presented.find(({ values }) => (values.tenant ?? tenant) !== tenant);
        if (!other) return presented;
        const [name] = headerNames(other.scheme.definition.tenant as HeaderSource);
        return malformed("two_tenants", name, "names another tenant than the rest of the request does");
      },

      async keyring(message, presented, host) {
        const tenant = tenantOf(presented);
        let wasTenantRead = false;
        const keyring = await findKeys(message, presented, host, {
          get tenant() {
            wasTenantRead = true;
            return tenant;
          },
        });
        if (keyring.origin !== "looked-up" || tenant === undefined) return keyring;
        const unnamed = keyring.keys.find((key) => key.tenant === undefined);
        if (unnamed && !wasTenantRead) throw tenantUnchecked(unnamed);
        return { ...keyring, keys: keysOf(tenant, keyring.keys) };
      },

      async findMatch(candidates, keys, received) {
        for (const candidate of candidates) {
          const match = await findMatch([candidate], keysOf(candidate.presented.values.tenant, keys), received);
          if (match) return match;
        }
        return undefined;
      },
    } satisfies Partial<Setup>);
  },
};
