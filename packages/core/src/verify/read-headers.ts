import { Refusal } from "../problem/problem.js";
import type { HeaderReader } from "../request/headers.js";
import type { HeaderSource } from "../sender/definition.js";
import type { HeaderValues, Scheme } from "../sender/scheme.js";
import { headerNames, type Readable } from "../sender/sources.js";

const MAX_SIGNATURES = 16;

/** What a request's headers say under one scheme. None of it is verified yet. */
export interface Presented {
  readonly scheme: Scheme;
  readonly signatures: readonly string[];
  readonly values: HeaderValues;
  /** The timestamp in milliseconds, if a header carries it. */
  readonly time: number | undefined;
}

function missing(name: string | undefined, hint?: string): Refusal {
  return new Refusal("missing_header", {
    code: "header_absent",
    message: `The request has no ${name} header.${hint ? ` ${hint}` : ""}`,
    details: { header: name },
  });
}

export function malformed(code: string, name: string | undefined, problem: string): Refusal {
  return new Refusal("malformed_header", {
    code,
    message: `The ${name} header ${problem}.`,
    details: { header: name },
  });
}

function readSignatures(scheme: Scheme, header: HeaderReader): string[] | Refusal {
  let text: string | undefined;
  for (const name of scheme.signatureHeaders) {
    const value = header(name);
    if (value !== undefined) text = text === undefined ? value : `${text},${value}`;
  }
  const name = scheme.signatureHeaders[0];
  if (text === undefined) return name ? missing(name, scheme.definition.unsignedHint) : [];

  let signatures = scheme.findSignatures(text);
  if (signatures.length > 1) signatures = [...new Set(signatures)];
  if (signatures.length > MAX_SIGNATURES)
    return malformed("too_many_signatures", name, `has over ${MAX_SIGNATURES} signatures`);
  if (signatures.length > 0) return signatures;
  const { prefixes, algorithm, encoding } = scheme;
  const form = algorithm === "token" ? algorithm : `${algorithm} in ${encoding}`;
  return malformed("no_signature", name, `has no entry of the form ${prefixes[0]}<${form}>`);
}

export function readScheme(scheme: Scheme, request: Readable): Presented | Refusal {
  const { header } = request;
  const signatures = readSignatures(scheme, header);
  if (!Array.isArray(signatures)) return signatures;

  const values: HeaderValues = { timestamp: undefined, id: undefined, type: undefined, tenant: undefined };
  let time: number | undefined;
  for (const name of scheme.headerValues) {
    const value = scheme.readers[name]?.(request);
    if (name === "timestamp") time = scheme.parseTime(value ?? "");
    if (!value || (name === "timestamp" ? Number.isNaN(time) : value.includes(","))) {
      const names = headerNames(scheme.definition[name] as HeaderSource);
      return names.some(header)
        ? malformed(`bad_${name}`, names[0], `does not hold one valid ${name}`)
        : missing(names[0]);
    }
    values[name] = value;
  }
  return { scheme, signatures, values, time };
}

/** Reads the headers under each scheme that fits them, or returns why none does. It needs no body. */
export function readHeaders(
  { schemes, requiredHeaders }: { schemes: readonly Scheme[]; requiredHeaders: readonly string[] },
  request: Readable,
): Presented[] | Refusal {
  const presented: Presented[] = [];
  let refusal: Refusal | undefined;
  for (const scheme of schemes) {
    const result = readScheme(scheme, request);
    if (!("reason" in result)) presented.push(result);
    else if (!refusal || (refusal.reason === "missing_header" && result.reason !== refusal.reason)) refusal = result;
  }
  if (refusal && presented.length === 0) return refusal;
  for (const name of requiredHeaders) if (request.header(name) === undefined) return missing(name);
  return presented;
}
