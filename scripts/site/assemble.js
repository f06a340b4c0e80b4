// Puts the shell, the wasm and the bundles together as the static site, and packs it as a zip file.
// Usage: node assemble.js [FOLDER [WASM [TRANSLATIONS]]]
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import subsetFont from 'subset-font';
import { noScript } from '../../shell/words.js';
import { CODE_POINTS, GALMURI } from '../art/fonts.js';
import { toPng } from '../art/png.js';
import { spritesOf } from '../art/sprites.js';
import { cataloguesIn } from '../text/catalogues.js';
import { bundleNames, bundleOf } from './bundles.js';
import { compressed } from './compress.js';
import { licences } from './licences.js';
import { relaysIn } from './relays.js';

const [SITE = 'build/site', WASM = 'build/wasm/game.wasm', TRANSLATIONS = 'data/text'] =
  process.argv.slice(2);

/** @type {Map<string, string | Uint8Array>} */
const files = new Map();
/** @type {{ url: string, revision: string | null, integrity?: string }[]} what the service worker keeps */
const precache = [];

/** @param {string | Uint8Array} contents */
const hashOf = (contents) => createHash('sha256').update(contents).digest();

/**
 * Some hosts answer for a missing file with a page, which must not be kept in its place. Some add to HTML.
 * @param {Uint8Array} contents
 */
const integrityOf = (contents) => ({ integrity: `sha256-${hashOf(contents).toString('base64')}` });

/**
 * Adds a file whose name must stay the same from build to build.
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function addFixed(name, contents) {
  files.set(name, contents);
  precache.push({ url: name, revision: hashOf(contents).toString('hex').slice(0, 10) });
}

/**
 * Adds a file under a name that changes with its contents, so that no cache mixes two builds.
 * @param {string} name
 * @param {Uint8Array} contents
 * @param {boolean} isKeptOffline
 */
function addHashed(name, contents, isKeptOffline = true) {
  const hash = hashOf(contents).toString('hex').slice(0, 10);
  const hashedName = name.replace(extname(name), `-${hash}$&`);
  files.set(hashedName, contents);
  if (!isKeptOffline) return hashedName;
  precache.push({
    url: hashedName,
    revision: null,
    ...(name.endsWith('.html') ? {} : integrityOf(contents)),
  });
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

const catalogues = cataloguesIn(TRANSLATIONS).map((catalogue) => ({
  ...catalogue,
  url: addHashed(`${catalogue.tag}.json`, catalogue.json, false),
}));

/** With its own few messages in every language, since it speaks when nothing else has arrived. */
async function addWatchdog() {
  const withWords = (/** @type {object} */ words) =>
    bundle('shell/watchdog.js', {
      target: 'es2015',
      charset: 'utf8',
      define: { FIRST_WORDS: JSON.stringify(words) },
    });
  const plain = (await withWords({})).toString();
  const isSaid = (/** @type {string[]} */ [english]) => plain.includes(JSON.stringify(english));
  addFixed(
    'watchdog.js',
    await withWords(
      Object.fromEntries(catalogues.map(({ tag, pairs }) => [tag, Object.fromEntries(pairs.filter(isSaid))])),
    ),
  );
}

function noScriptLines() {
  const escaped = (/** @type {string} */ text) => text.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const lines = catalogues.map(
    ({ tag, pairs }) => `<p lang="${tag}">${escaped(new Map(pairs).get(noScript()) ?? '')}</p>`,
  );
  return [noScript(), ...lines].join('');
}

/**
 * @param {string} name
 * @param {Uint8Array} contents
 * @returns {Download}
 */
function addDownload(name, contents) {
  const packed = compressed(contents);
  return { name: addHashed(`${name}.xz`, packed), size: packed.length };
}

/** Returns its name, and those of the files that it fetches before the title. */
async function addScript() {
  /** @type {Record<string, Download>} */
  const bundles = {};
  for (const name of bundleNames()) bundles[name] = addDownload(name, await bundleOf(name));
  const languages = Object.fromEntries(catalogues.map(({ tag, url }) => [tag, url]));
  const post = addHashed('post.js', await bundle('shell/post/index.js', { format: 'esm' }), false);
  const downloads = { wasm: addDownload('game', readFileSync(WASM)), bundles, languages, post };
  const script = await bundle('shell/main.js', {
    format: 'esm',
    alias: { 'srps-wasm': './build/wasm/game.js' },
    define: { DOWNLOADS: JSON.stringify(downloads) },
  });
  return { script: addHashed('game.js', script), needs: [downloads.wasm.name, bundles.shared.name] };
}

async function addStyle() {
  const whole = readFileSync(new URL('Galmuri9.ttf', GALMURI));
  const subset = await subsetFont(whole, String.fromCodePoint(...CODE_POINTS), { targetFormat: 'woff2' });
  const style = (await bundle('shell/style.css', { external: ['*.woff2'] })).toString();
  return addHashed('style.css', Buffer.from(style.replace('text.woff2', addHashed('text.woff2', subset))));
}

/** Returns the name of the icon that the page itself shows. */
async function addIcons() {
  const emblem = new Map(await spritesOf('shared/logo')).get('emblem');
  if (!emblem) throw new Error('The logo family has no emblem');
  const icons = [192, 512].map((size) => ({
    src: addHashed(`icon-${size}.png`, toPng(emblem, size / emblem.width)),
    sizes: `${size}x${size}`,
    type: 'image/png',
  }));
  const manifest = JSON.parse(readFileSync('shell/manifest.webmanifest', 'utf8'));
  addFixed('manifest.webmanifest', JSON.stringify({ ...manifest, icons }));
  return icons[0].src;
}

const { script, needs } = await addScript();
const preloads = needs.map((name) => `<link rel="preload" as="fetch" crossorigin href="${name}" />`);
const page = readFileSync('shell/index.html', 'utf8')
  .replace('</head>', `${preloads.join('')}</head>`)
  .replace("connect-src 'self'", (own) => [own, ...relaysIn('shell/relays.json')].join(' '))
  .replace(noScript(), noScriptLines)
  .replace('main.js', script)
  .replace('style.css', await addStyle())
  .replaceAll('icon.png', await addIcons());
files.set('index.html', page);
await addWatchdog();
// The worker keeps a hashed copy of the page, since a cache on the way may still give an older index.html.
const PAGE = JSON.stringify(addHashed('page.html', Buffer.from(page)));
const LANGUAGES = JSON.stringify(
  Object.fromEntries(catalogues.map(({ tag, url, json }) => [tag, { url, ...integrityOf(json) }])),
);
const define = {
  PAGE,
  LANGUAGES,
  PRECACHE: JSON.stringify(precache),
  'process.env.NODE_ENV': '"production"',
};
files.set('worker.js', await bundle('shell/worker/worker.js', { define }));
files.set('licences.txt', licences());

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });
for (const [name, contents] of files) writeFileSync(`${SITE}/${name}`, contents);

const packed = Object.fromEntries([...files].map(([name, contents]) => [name, Buffer.from(contents)]));
writeFileSync(`${SITE}.zip`, zipSync(packed));
