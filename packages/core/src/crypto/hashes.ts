/** The length of each hash's digest, in bytes. */
export const HASH_BYTES = { md5: 16, sha1: 20, sha256: 32, sha384: 48, sha512: 64 };

export type Hash = keyof typeof HASH_BYTES;
