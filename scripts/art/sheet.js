// Writes a contact sheet of one family of sprites, to look at while drawing.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { PNG } from 'pngjs';
import { Pixels } from '../../assets/lib/pixels.js';
import { PALETTE } from '../../assets/palette.js';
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

/**
 * @param {Pixels} pixels
 * @param {number} zoom
 */
function toPng(pixels, zoom) {
  const png = new PNG({ width: pixels.width * zoom, height: pixels.height * zoom });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const rgb = PALETTE.get(pixels.get(Math.floor(x / zoom), Math.floor(y / zoom)) ?? '') ?? 0;
      png.data.writeUInt32BE(rgb * 256 + 255, (y * png.width + x) * 4);
    }
  }
  return PNG.sync.write(png);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    match: { type: 'string', default: '' },
    zoom: { type: 'string', default: '3' },
    out: { type: 'string' },
  },
});
const [family] = positionals;
if (!families().includes(family)) {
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
