import { existsSync } from 'node:fs';

/**
 * A bundle's music, jingles and effects. They are plain data, so that the bundle can hold them as JSON.
 * @param {string} bundle
 * @returns {Promise<import('../../shell/audio/player.js').Sounds>}
 */
export async function soundsOf(bundle) {
  const source = new URL(`../../assets/${bundle}/audio/index.js`, import.meta.url);
  return { music: {}, jingles: {}, effects: {}, ...(existsSync(source) ? await import(source.href) : {}) };
}
