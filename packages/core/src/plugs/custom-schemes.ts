import type { Reading } from "../sender/extensions.js";
import type { Setup } from "../verify/setup.js";
import { checkAge } from "../verify/time-window.js";
import { candidateLister } from "./candidates.js";
import type { Plug } from "./plug.js";
import { wholeValueFinder } from "./signature-forms.js";

/** A token's own start and expiry get the same slack as a timestamp. */
export function checkValidity({ now, maxAge, maxLead }: Setup, reading: Reading | undefined): void {
  if (reading?.expires !== undefined) checkAge(now() - reading.expires, maxAge, Number.POSITIVE_INFINITY);
  if (reading?.notBefore !== undefined) checkAge(now() - reading.notBefore, Number.POSITIVE_INFINITY, maxLead);
}

/** For a definition with a `scheme` of its own, such as a JSON Web Token. */
export const customSchemes: Plug = {
  appliesTo: ({ definition }) => !!definition.scheme,
  scheme(scheme) {
    scheme.findSignatures = wholeValueFinder(scheme.prefixes);
  },
  verifier(setup) {
    setup.candidates = candidateLister(setup);
    setup.checks.unshift(({ candidate }) => checkValidity(setup, candidate.reading));
  },
};
