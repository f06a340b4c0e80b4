// What engine/friend/link/crypto.h asks for, each as one call to a library.
import { schnorr } from '@noble/curves/secp256k1.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { generateSecretKey, getPublicKey } from 'nostr-tools/pure';

const hashOf = (/** @type {string} */ text) => sha256(utf8ToBytes(text));

export const nonce = () => bytesToHex(randomBytes(16));

export const digest = (/** @type {string} */ text) => bytesToHex(hashOf(text));

export const newSecretKey = () => bytesToHex(generateSecretKey());

export const publicKeyOf = (/** @type {string} */ secretKey) => getPublicKey(hexToBytes(secretKey));

/** @type {(secretKey: string, text: string) => string} */
export const sign = (secretKey, text) => bytesToHex(schnorr.sign(hashOf(text), hexToBytes(secretKey)));

/** @type {(publicKey: string, text: string, signature: string) => boolean} */
export const verify = (publicKey, text, signature) =>
  schnorr.verify(hexToBytes(signature), hashOf(text), hexToBytes(publicKey));
