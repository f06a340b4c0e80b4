// Bakes a bundle's sprites and fonts into the two files that web/gfx/art.cpp reads.
//
// pixels.bin has a byte a pixel: 0 for transparent, or a colour's place in the palette from 1. Its pictures are each
// font's glyphs and then the sprites, in the order in which art.json gives their sizes. A column of numbers is
// one string there, since ten thousand JSON numbers would delay the title.
import { PALETTE } from '../../assets/palette.js';
import { families, sourceOf } from './sprites.js';

/** @typedef {import('../../assets/lib/pixels.js').Pixels} Pixels */

const INDICES = new Map([null, ...PALETTE.keys()].map((colour, index) => [colour, index]));

/** @param {Pixels[]} pictures */
const sizesOf = (pictures) => ({
  widths: pictures.map(({ width }) => width).join(' '),
  heights: pictures.map(({ height }) => height).join(' '),
});

/** @param {import('./fonts.js').Typeface} typeface */
const columnsOf = ({ lineHeight, baseline, glyphs }) => ({
  lineHeight,
  baseline,
  codePoints: glyphs.map(({ codePoint }) => codePoint).join(' '),
  advances: glyphs.map(({ advance }) => advance).join(' '),
  lefts: glyphs.map(({ left }) => left).join(' '),
  tops: glyphs.map(({ top }) => top).join(' '),
  ...sizesOf(glyphs.map(({ pixels }) => pixels)),
});

/**
 * @param {string} bundle
 * @param {import('./fonts.js').Typeface[]} fonts
 */
export async function artFiles(bundle, fonts) {
  const sources = await Promise.all(families([bundle]).map(sourceOf));
  const sprites = new Map(sources.flatMap((source) => [...source.sprites()]));
  const pictures = [
    ...fonts.flatMap(({ glyphs }) => glyphs.map(({ pixels }) => pixels)),
    ...sprites.values(),
  ];
  const catalogue = {
    palette: [...PALETTE.values()].join(' '),
    fonts: fonts.map(columnsOf),
    sprites: [...sprites.keys()],
    ...sizesOf([...sprites.values()]),
    notes: Object.assign({}, ...sources.map(({ notes }) => notes)),
  };
  return {
    'art.json': Buffer.from(JSON.stringify(catalogue)),
    'pixels.bin': Buffer.concat(
      pictures.map(({ colours }) => Uint8Array.from(colours, (colour) => INDICES.get(colour) ?? 0)),
    ),
  };
}
