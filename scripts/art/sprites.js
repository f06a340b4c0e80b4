import { existsSync, readdirSync } from 'node:fs';

/** @typedef {import('../../assets/lib/pixels.js').Sprite} Sprite */

const ASSETS = new URL('../../assets/', import.meta.url);

/** @param {string} folder */
function entriesOf(folder) {
  const url = new URL(folder, ASSETS);
  return existsSync(url) ? readdirSync(url).sort() : [];
}

export const bundlesWithAssets = () => entriesOf('.').filter((name) => !name.includes('.') && name !== 'lib');

/**
 * Each folder of a bundle's art/ is a family of sprites, such as "classic/portraits".
 * @param {string[]} bundles
 */
export function families(bundles = bundlesWithAssets()) {
  return bundles.flatMap((bundle) => entriesOf(`${bundle}/art`).map((name) => `${bundle}/${name}`));
}

/**
 * @param {string} family
 * @returns {Promise<{ sprites(): Iterable<Sprite>, notes?: Record<string, string> }>}
 */
export function sourceOf(family) {
  return import(new URL(`${family.replace('/', '/art/')}/index.js`, ASSETS).href);
}

/** @param {string} family */
export async function spritesOf(family) {
  return [...(await sourceOf(family)).sprites()];
}
