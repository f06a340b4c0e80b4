// Bakes a bundle's sprites and fonts into the two files that web/gfx/art.cpp reads.
//
// pixels.bin has each font's glyphs and then the sprites' stencils (stencils.js), all as runs (runs.js), in the order
// in which art.json gives their sizes. Then comes, for each sprite, a count of colours and those colours. A colour, like
// a glyph's pixel, is a place in the palette from 1. A column of numbers is one string in art.json, since ten thousand
// JSON numbers would delay the title.
import { PALETTE } from '../../assets/palette.js';
import { runsOf } from './runs.js';
import { families, sourceOf } from './sprites.js';
import { stencilled } from './stencils.js';

/** @typedef {import('../../assets/lib/pixels.js').Pixels} Pixels */

const INDICES = new Map([null, ...PALETTE.keys()].map((colour, index) => [colour, index]));

/** @param {Pixels} picture */
function indexed({ width, height, colours }) {
  const pixels = new Uint8Array(colours.length);
  for (let at = 0; at < colours.length; at++) if (colours[at]) pixels[at] = INDICES.get(colours[at]) ?? 0;
  return { width, height, pixels };
}

/** @param {{ width: number, height: number }[]} pictures */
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
  const glyphs = fonts.flatMap((font) => font.glyphs.map(({ pixels }) => indexed(pixels)));
  const { stencils, uses } = stencilled([...sprites.values()].map(indexed));
  const pictures = [...glyphs, ...stencils];
  const catalogue = {
    palette: [...PALETTE.values()].join(' '),
    area: String(pictures.reduce((sum, { pixels }) => sum + pixels.length, 0)),
    fonts: fonts.map(columnsOf),
    ...sizesOf(stencils),
    sprites: [...sprites.keys()],
    stencils: uses.map(({ stencil }) => stencil).join(' '),
    notes: Object.assign({}, ...sources.map(({ notes }) => notes)),
  };
  return {
    'art.json': Buffer.from(JSON.stringify(catalogue)),
    'pixels.bin': Buffer.concat([
      ...pictures.map(runsOf),
      ...uses.map(({ colours }) => Uint8Array.of(colours.length, ...colours)),
    ]),
  };
}
