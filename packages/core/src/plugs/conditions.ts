import { Refusal } from "../problem/problem.js";
import type { Message } from "../request/message.js";
import type { HeaderSource } from "../sender/definition.js";
import type { Scheme } from "../sender/scheme.js";
import { textAt } from "../sender/sources.js";
import type { Candidate } from "../verify/match.js";
import type { Presented } from "../verify/read-headers.js";
import type { Plug } from "./plug.js";

/** Refuses an event meant for another customer. If all of them share a key, the signature cannot show whose it is. */
export function checkOwner({ presented, reading }: Candidate, message: Message): void {
  const objection = reading?.objection ?? presented.scheme.definition.owner?.(message);
  if (objection) throw new Refusal("envelope_mismatch", { code: "other_owner", message: objection });
}

const copyOf = ({ definition }: Scheme, name: Scheme["headerValues"][number]) =>
  (definition[name] as HeaderSource).copy;

/** Ties an unsigned body to its signed headers. */
function checkCopies({ scheme, values }: Presented, message: Message): void {
  for (const name of scheme.headerValues) {
    const field = copyOf(scheme, name);
    if (!field || textAt(message.payload, field) === values[name]) continue;
    throw new Refusal("envelope_mismatch", {
      code: "copy_differs",
      message: `The body's ${field} differs from the signed ${name}: it was changed on the way.`,
      details: { field },
    });
  }
}

/** Checks what must hold besides the signature: the `owner`, each `copy` of a signed header, and the `check`. */
export const conditions: Plug = {
  appliesTo(scheme) {
    const { owner, check, scheme: own } = scheme.definition;
    return !!(owner || check || own) || scheme.headerValues.some((name) => copyOf(scheme, name));
  },
  verifier({ checks }) {
    checks.push(async ({ candidate, key, message }) => {
      checkOwner(candidate, message);
      checkCopies(candidate.presented, message);
      const objection = await key.scheme.definition.check?.(message);
      if (objection) throw new Refusal("envelope_mismatch", objection);
    });
  },
};
