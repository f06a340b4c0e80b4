import { readFileSync } from 'node:fs';
import opentype from 'opentype.js';
import { Pixels } from '../../assets/lib/pixels.js';

/**
 * @typedef {{ codePoint: number, advance: number, left: number, top: number, pixels: Pixels }} Glyph
 * @typedef {{ lineHeight: number, baseline: number, glyphs: Glyph[] }} Typeface
 */

const MODULES = new URL('../../node_modules/', import.meta.url);
export const GALMURI = new URL('galmuri/dist/', MODULES);
export const PRESS_START = new URL('@expo-google-fonts/press-start-2p/', MODULES);

const INK = 'slate5';

/** Latin with Vietnamese, Greek, Cyrillic and common punctuation. The browser draws any other script. */
const RANGES = [
  [0x20, 0x7e],
  [0xa0, 0x17f],
  [0x1a0, 0x1b0],
  [0x218, 0x21b],
  [0x384, 0x3ce],
  [0x400, 0x45f],
  [0x490, 0x491],
  [0x1ea0, 0x1ef9],
  [0x2013, 0x2026],
  [0x2190, 0x2193],
];

export const CODE_POINTS = RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, offset) => first + offset),
);

/**
 * @param {string} file a BDF font of Galmuri's
 * @param {number} lineHeight
 * @param {number} baseline
 * @returns {Typeface}
 */
function fromBdf(file, lineHeight, baseline) {
  const wanted = new Set(CODE_POINTS);
  const records = /ENCODING (\d+)\n.*\nDWIDTH (\d+).*\nBBX (.*)\nBITMAP\n([\dA-F\n]*?)ENDCHAR/g;
  const glyphs = [...readFileSync(new URL(file, GALMURI), 'utf8').matchAll(records)]
    .filter(([, encoding]) => wanted.has(Number(encoding)))
    .map(([, encoding, advance, box, bitmap]) => {
      const [width, height, left, bottom] = box.split(' ').map(Number);
      const rows = bitmap.split('\n');
      const pixels = new Pixels(width, height).fill((x, y) =>
        parseInt(rows[y][x >> 2], 16) & (8 >> (x & 3)) ? INK : null,
      );
      return {
        codePoint: Number(encoding),
        advance: Number(advance),
        left,
        top: baseline - bottom - height,
        pixels,
      };
    });
  return { lineHeight, baseline, glyphs };
}

/**
 * Whether a point is inside an outline of straight lines, by the even-odd rule.
 * @param {opentype.Path} path
 * @param {number} x
 * @param {number} y
 */
function covers(path, x, y) {
  let inside = false;
  let start = { x: 0, y: 0 };
  let pen = start;
  for (const command of path.commands) {
    const next = command.type === 'Z' ? start : command;
    if (command.type === 'M') start = command;
    else if (pen.y > y !== next.y > y && pen.x > x) inside = !inside;
    pen = next;
  }
  return inside;
}

/** The font squashes a capital to make room for its accent, so these go above a whole one instead. */
const ACCENTS = new Map([
  ['\u0300', ['.##.....', '..##....']],
  ['\u0301', ['....##..', '...##...']],
  ['\u0302', ['..###...', '.##.##..']],
  ['\u0303', ['.###.##.', '##.###..']],
  ['\u0308', ['.##.##..', '.##.##..']],
]);
const ACCENT_HEIGHT = 3;

/**
 * Press Start 2P on its own 8-pixel grid, for Western European languages, with capitals for both cases and narrower spaces.
 * @returns {Typeface}
 */
function heading() {
  const file = readFileSync(new URL('400Regular/PressStart2P_400Regular.ttf', PRESS_START));
  const font = opentype.parse(new Uint8Array(file).buffer);
  const glyphs = CODE_POINTS.filter((codePoint) => codePoint <= 0xff).map((codePoint) => {
    const given = String.fromCodePoint(codePoint);
    const capital = given.toUpperCase().length === 1 ? given.toUpperCase() : given;
    const [letter, mark] = capital.normalize('NFD');
    const accent = ACCENTS.get(mark);
    const above = accent ? ACCENT_HEIGHT : 0;
    const path = font.getPath(accent ? letter : capital, 0, 8 + above, 8);
    const pixels = new Pixels(8, 8 + above).fill((x, y) =>
      accent?.[y]?.[x] === '#' || covers(path, x + 0.5, y + 0.5) ? INK : null,
    );
    return { codePoint, advance: capital.trim() ? 8 : 5, left: 0, top: 1 - above, pixels };
  });
  return { lineHeight: 10, baseline: 8, glyphs };
}

/**
 * The lower half is a shade darker, which a tint turns into a band.
 * @param {Pixels} small
 */
function enlarged(small) {
  const large = small.doubled();
  return new Pixels(large.width, large.height).fill(
    (x, y) => large.get(x, y) && (y < large.height - 8 ? INK : 'slate4'),
  );
}

/**
 * In the order of the Font enum in web/gfx/art.h.
 * @returns {Typeface[]}
 */
export function typefaces() {
  const capitals = heading();
  const display = capitals.glyphs.map((glyph) => ({
    ...glyph,
    advance: glyph.advance * 2,
    top: glyph.top * 2,
    pixels: enlarged(glyph.pixels),
  }));
  return [
    fromBdf('Galmuri9.bdf', 12, 10),
    fromBdf('Galmuri7.bdf', 10, 8),
    capitals,
    { lineHeight: 18, baseline: 16, glyphs: display },
  ];
}
