import { derToRaw } from "@hookvet/core/internal";
import { Refusal } from "@hookvet/core/preset";
import { lazy } from "./lazy.js";

const COMMON_NAME = "2.5.4.3";
const BASIC_CONSTRAINTS = "2.5.29.19";
const CLOCK_SLACK = 60_000;

const HASHES: Record<string, string> = { "1.2.840.10045.4.3.2": "SHA-256", "1.2.840.10045.4.3.3": "SHA-384" };
/** By the length of the key's point. */
const CURVES: Record<number, [name: string, size: number]> = { 65: ["P-256", 32], 97: ["P-384", 48] };

const asn1 = lazy("@peculiar/asn1-x509", () => import("./libraries/asn1.js"));

/** What the key sources need of a certificate. Times are in milliseconds. */
export interface Certificate {
  readonly der: Uint8Array;
  readonly commonName: string;
  readonly subject: string;
  readonly issuer: string;
  readonly notBefore: number;
  readonly notAfter: number;
  readonly isAuthority: boolean;
  /** Their object identifiers. */
  readonly extensions: readonly string[];
  readonly publicKey: ArrayBuffer;
  readonly signed: { content: ArrayBuffer; hash: string | undefined; signature: Uint8Array };
}

export function badCertificate(code: string, problem: string): Refusal {
  return new Refusal("signature_mismatch", { code, message: `The signing certificate ${problem}.` });
}

const parsed = new WeakMap<Uint8Array, Certificate>();

/** Undefined if the bytes are no certificate. */
export async function readCertificate(der: Uint8Array): Promise<Certificate | undefined> {
  const { AsnConvert, ...x509 } = await asn1.load();
  if (parsed.has(der)) return parsed.get(der);
  try {
    const whole = AsnConvert.parse(der.slice(), x509.Certificate);
    const { subject, issuer, validity, extensions = [], subjectPublicKeyInfo } = whole.tbsCertificate;
    const constraints = extensions.find(({ extnID }) => extnID === BASIC_CONSTRAINTS);
    const nameOf = (name: typeof subject) => String(new Uint8Array(AsnConvert.serialize(name)));
    parsed.set(der, {
      der,
      commonName: String(
        [...subject].flatMap((names) => [...names]).find(({ type }) => type === COMMON_NAME)?.value ?? "",
      ),
      subject: nameOf(subject),
      issuer: nameOf(issuer),
      notBefore: validity.notBefore.getTime().getTime(),
      notAfter: validity.notAfter.getTime().getTime(),
      isAuthority: !!constraints && AsnConvert.parse(constraints.extnValue, x509.BasicConstraints).cA,
      extensions: [...extensions].map(({ extnID }) => extnID),
      publicKey: subjectPublicKeyInfo.subjectPublicKey,
      signed: {
        content: whole.tbsCertificateRaw as ArrayBuffer,
        hash: HASHES[whole.signatureAlgorithm.algorithm],
        signature: new Uint8Array(whole.signatureValue),
      },
    });
  } catch {
    return undefined;
  }
  return parsed.get(der);
}

export function checkDates({ notBefore, notAfter }: Certificate, time: number): void {
  if (time >= notBefore - CLOCK_SLACK && time <= notAfter + CLOCK_SLACK) return;
  const [from, to] = [notBefore, notAfter].map((each) => new Date(each).toISOString().slice(0, 10));
  throw badCertificate("certificate_out_of_date", `is valid only from ${from} to ${to}`);
}

/** Only for ECDSA on P-256 and P-384, with SHA-256 or SHA-384. Any other certificate counts as not issued. */
export async function isIssuedBy({ issuer: name, signed }: Certificate, issuer: Certificate): Promise<boolean> {
  const [namedCurve, size] = CURVES[issuer.publicKey.byteLength] ?? [];
  const signature = size && derToRaw(signed.signature, size);
  if (name !== issuer.subject || !signature || !signed.hash) return false;
  const parameters = { name: "ECDSA", namedCurve, hash: signed.hash };
  const key = await crypto.subtle.importKey("raw", issuer.publicKey, parameters, false, ["verify"]);
  return crypto.subtle.verify(parameters, key, signature, signed.content);
}
