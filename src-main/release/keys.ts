import { createHash, createPublicKey, type KeyObject } from 'node:crypto';

export const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** The P-256 public key in a PEM text, or nothing if it holds anything else. */
export function parsePublicKey(pem: string): KeyObject | undefined {
  try {
    const key = createPublicKey(pem);
    return key.asymmetricKeyDetails?.namedCurve === 'prime256v1' ? key : undefined;
  } catch {
    return undefined;
  }
}

export const toPem = (publicKey: KeyObject): string =>
  publicKey.export({ type: 'spki', format: 'pem' }).toString();

/** The SHA-256 of the key in DER, as `openssl pkey -pubin -outform DER | sha256sum` prints it. */
export const keyId = (publicKey: KeyObject): string =>
  sha256(publicKey.export({ type: 'spki', format: 'der' }));

/** The first 96 bits of a key's id in six groups: short enough to read aloud, too long to forge a match. */
export const keyFingerprint = (publicKey: KeyObject): string =>
  keyId(publicKey).slice(0, 24).toUpperCase().match(/.{4}/g)!.join('-');

/** Compares fingerprints as people type them: in either case, with any separators, and O for zero. */
export function sameFingerprint(a: string, b: string): boolean {
  const digits = (fingerprint: string): string =>
    fingerprint
      .toUpperCase()
      .replaceAll('O', '0')
      .replace(/[^\p{L}\p{N}]/gu, '');
  return digits(a) === digits(b);
}
