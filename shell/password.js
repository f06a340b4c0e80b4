import { pbkdf2Async } from '@noble/hashes/pbkdf2.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const HASH_BYTES = 32;

/**
 * PBKDF2-HMAC-SHA256. Plain http on a home network has no WebCrypto, so a library gives the same hash there.
 * @param {string} password
 * @param {string} saltInHex
 * @param {number} iterations
 */
export async function hashPassword(password, saltInHex, iterations) {
  const secret = new Uint8Array(utf8ToBytes(password.normalize('NFKC')));
  const salt = new Uint8Array(hexToBytes(saltInHex));
  if (!crypto.subtle)
    return bytesToHex(await pbkdf2Async(sha256, secret, salt, { c: iterations, dkLen: HASH_BYTES }));
  const key = await crypto.subtle.importKey('raw', secret, 'PBKDF2', false, ['deriveBits']);
  const bits = await crypto.subtle.deriveBits(
    { name: 'PBKDF2', hash: 'SHA-256', salt, iterations },
    key,
    HASH_BYTES * 8,
  );
  return bytesToHex(new Uint8Array(bits));
}
