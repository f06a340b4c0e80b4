import { readdirSync } from 'node:fs';

/** @typedef {import('../../assets/lib/pixels.js').Sprite} Sprite */

const ART = new URL('../../assets/art/', import.meta.url);

/** Each folder of assets/art/ is a family of sprites. */
export function families() {
  return readdirSync(ART).sort();
}

/**
 * @param {string} family
 * @returns {Promise<Sprite[]>}
 */
export async function spritesOf(family) {
  const source = await import(new URL(`${family}/index.js`, ART).href);
  return [...source.sprites()];
}
