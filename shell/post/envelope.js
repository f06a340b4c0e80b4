// A room's messages as Nostr events. A relay sees the room's tag, a throwaway key, a time and a rough size.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import { deflateSync, inflateSync, strFromU8 } from 'fflate';
import { finalizeEvent, getPublicKey } from 'nostr-tools/pure';

/** @typedef {import('nostr-tools/pure').Event} NostrEvent */

/** Replaceable: a relay keeps only the latest for each author and tag. */
const KIND = 32_050;
/** Relays commonly cap a whole event at 64 KB. */
export const MOST_CONTENT = 60_000;
/** So that a message's size says little about the move in it. */
const PADDED_TO = 256;

export class Envelope {
  #tag;
  #key;

  /** @param {string} secret in hexadecimal */
  constructor(secret) {
    const derive = (/** @type {string} */ use) =>
      hkdf(sha256, hexToBytes(secret), undefined, utf8ToBytes(use), 32);
    this.#tag = bytesToHex(derive('srps room tag'));
    this.#key = derive('srps room key');
    /** @type {import('nostr-tools/filter').Filter} */
    this.filter = { kinds: [KIND], '#d': [this.#tag] };
  }

  /** @param {string} author whose key is bound in, so that nobody can pass the message off as theirs */
  #cipherFor(author) {
    return managedNonce(xchacha20poly1305)(this.#key, hexToBytes(author));
  }

  /**
   * @param {string} text
   * @param {{ secretKey: string, stamp: number, lifetime: number }} how
   * @returns {NostrEvent}
   */
  seal(text, { secretKey, stamp, lifetime }) {
    const key = hexToBytes(secretKey);
    const packed = deflateSync(utf8ToBytes(text), { level: 9 });
    const padded = new Uint8Array(Math.ceil(packed.length / PADDED_TO) * PADDED_TO);
    padded.set(packed);
    const content = base64.encode(this.#cipherFor(getPublicKey(key)).encrypt(padded));
    const tags = [
      ['d', this.#tag],
      ['expiration', `${stamp + lifetime}`],
    ];
    return finalizeEvent({ kind: KIND, created_at: stamp, tags, content }, key);
  }

  /**
   * Null unless its author knew the secret. A text of more than `mostBytes` is cut short just past that.
   * @param {NostrEvent} event
   * @param {number} mostBytes
   */
  open({ pubkey, content }, mostBytes) {
    if (content.length > 2 * MOST_CONTENT) return null;
    try {
      const packed = this.#cipherFor(pubkey).decrypt(base64.decode(content));
      return strFromU8(inflateSync(packed, { out: new Uint8Array(mostBytes + 4) }));
    } catch {
      return null;
    }
  }
}
