// All that play by link needs. It is a script of its own, which is fetched only when someone chooses that.
import { encode } from 'uqr';
import { hashPassword } from '../password.js';
import { Room } from './room.js';

export * from './crypto.js';

/** A relay could guess at a typed code offline, so each guess is made slow. */
const CODE_ROUNDS = 600_000;
/** "srps code". A code comes with nothing else that could salt it. */
const CODE_SALT = '7372707320636f6465';

/**
 * @param {string[]} urls
 * @param {import('./room.js').RoomOptions & { secret: string, isCode: boolean }} options
 * @param {() => void} onNews
 */
export function openRoom(urls, { secret, isCode, ...options }, onNews) {
  const known = isCode ? hashPassword(secret, CODE_SALT, CODE_ROUNDS) : Promise.resolve(secret);
  return new Room(urls, known, options, onNews);
}

/** @param {string} text */
export const qrCodeOf = (text) =>
  encode(text, { border: 0 })
    .data.map((row) => row.map(Number).join(''))
    .join(' ');
