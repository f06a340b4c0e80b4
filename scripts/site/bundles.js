// A bundle is a zip file of what one mode needs beyond the wasm: art.json and pixels.bin, sounds.json, and each file of
// its folder in data/. The one named "shared" has the fonts, and all that the title needs.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { typefaces } from '../art/fonts.js';
import { artFiles } from '../art/pack.js';
import { soundsOf } from '../audio/sounds.js';

/** The same in every build, so that a bundle keeps its name while it keeps its contents. */
const DATE = new Date(2000, 0);

const asJson = (/** @type {unknown} */ value) => Buffer.from(JSON.stringify(value));

/** @param {string} folder */
function dataFiles(folder) {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return Object.fromEntries(
    names.map((name) => [name, asJson(JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')))]),
  );
}

/** The shared bundle's name, and those of the modes that the wasm was built with. */
export const bundleNames = () => [
  'shared',
  ...readFileSync('build/wasm/modes.txt', 'utf8').trim().split(';'),
];

/** @param {string} name */
export async function bundleOf(name) {
  const files = {
    ...dataFiles(`data/${name}`),
    ...(await artFiles(name, name === 'shared' ? typefaces() : [])),
    'sounds.json': asJson(await soundsOf(name)),
  };
  return zipSync(files, { level: 0, mtime: DATE }); // it is compressed whole
}
