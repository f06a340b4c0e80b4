// Writes a contact sheet of one family of sprites, to look at while drawing.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { Pixels } from '../../assets/lib/pixels.js';
import { toPng } from './png.js';
import { families, spritesOf } from './sprites.js';

const GAP = 4;

/**
 * @param {Pixels[]} pictures
 * @param {number} width
 */
function layOut(pictures, width) {
  let [x, y, bottom] = [GAP, GAP, GAP];
  const placed = pictures.map((picture) => {
    if (x > GAP && x + picture.width > width) [x, y] = [GAP, bottom];
    const place = { picture, x, y };
    x += picture.width + GAP;
    bottom = Math.max(bottom, y + picture.height + GAP);
    return place;
  });
  const right = Math.max(...placed.map((place) => place.x + place.picture.width + GAP));
  const sheet = new Pixels(right, bottom).fill('blue1');
  for (const place of placed) sheet.draw(place.picture, place.x, place.y);
  return sheet;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    match: { type: 'string', default: '' },
    zoom: { type: 'string', default: '3' },
    out: { type: 'string' },
  },
});
// The bundle may be left out of the name.
const family = families().find((name) => `/${name}`.endsWith(`/${positionals[0]}`));
if (!family) {
  console.error(
    `Usage: node scripts/art/sheet.js ${families().join('|')} [--match REGEX] [--zoom N] [--out FILE]`,
  );
  process.exit(2);
}
const zoom = Number(values.zoom);
const chosen = (await spritesOf(family)).filter(([name]) => new RegExp(values.match).test(name));
const pictures = chosen.map(([, pixels]) => pixels);
const out = values.out ?? `build/sheets/${family}.png`;
mkdirSync(dirname(out), { recursive: true });
writeFileSync(out, toPng(layOut(pictures, 1600 / zoom), zoom));
console.log(`${out}: ${chosen.map(([name]) => name).join(' ')}`);
