// Puts the shell, the wasm and the baked art together as the static site in build/site/.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { build } from 'esbuild';
import subsetFont from 'subset-font';
import { CODE_POINTS, GALMURI } from '../art/fonts.js';
import { artPack } from '../art/pack.js';
import { toPng } from '../art/png.js';
import { spritesOf } from '../art/sprites.js';
import { licences } from './licences.js';

const SITE = 'build/site';

/** @type {Map<string, string | Uint8Array>} */
const files = new Map();

/**
 * Adds a file under a name that changes with its contents, so that no cache mixes two builds.
 * @param {string} name
 * @param {Uint8Array} contents
 */
function addHashed(name, contents) {
  const hash = createHash('sha256').update(contents).digest('hex').slice(0, 10);
  const hashedName = name.replace(extname(name), `-${hash}$&`);
  files.set(hashedName, contents);
  return hashedName;
}

/**
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} options
 */
async function bundle(entry, options) {
  const common = { entryPoints: [entry], bundle: true, minify: true, target: ['es2022', 'safari15'] };
  const { outputFiles } = await build({ ...common, ...options, write: false });
  return Buffer.from(outputFiles[0].contents);
}

async function addScript() {
  const downloads = {
    wasm: addHashed('game.wasm', readFileSync('build/wasm/game.wasm')),
    art: addHashed('art.bin', await artPack()),
  };
  const script = await bundle('shell/main.js', {
    format: 'esm',
    alias: { 'srps-wasm': './build/wasm/game.js' },
    define: { DOWNLOADS: JSON.stringify(downloads) },
  });
  return addHashed('game.js', script);
}

async function addStyle() {
  const whole = readFileSync(new URL('Galmuri9.ttf', GALMURI));
  const subset = await subsetFont(whole, String.fromCodePoint(...CODE_POINTS), { targetFormat: 'woff2' });
  const style = (await bundle('shell/style.css', { external: ['*.woff2'] })).toString();
  return addHashed('style.css', Buffer.from(style.replace('text.woff2', addHashed('text.woff2', subset))));
}

async function addIcon() {
  const emblem = new Map(await spritesOf('logo')).get('emblem');
  if (!emblem) throw new Error('The logo family has no emblem');
  return addHashed('icon.png', toPng(emblem, 6));
}

const page = readFileSync('shell/index.html', 'utf8')
  .replace('main.js', await addScript())
  .replace('style.css', await addStyle())
  .replaceAll('icon.png', await addIcon());
files.set('index.html', page);
files.set('licences.txt', licences());

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });
for (const [name, contents] of files) writeFileSync(`${SITE}/${name}`, contents);
