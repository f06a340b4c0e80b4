// Bakes every sprite and font into pictures and the catalogue of them that web/gfx/art.cpp reads.
//
// A picture has a byte a pixel: 0 for transparent, or a colour's place in the palette from 1. In the catalogue,
// numbers are big-endian, a text is a length byte and ASCII, and an image is the width (2 bytes) and height (2) of the
// next picture.
//
//   colour count (1), then each colour (3)
//   for each font: line height (1), baseline (1), glyph count (2), then for each glyph:
//     code point (2), advance (1), left + 128 (1), top + 128 (1), image
//   sprite count (2), then for each: name, image
//   portrait count (2), then for each: id, skin tone
import { skinToneByPortrait } from '../../assets/classic/art/portraits/index.js';
import { PALETTE } from '../../assets/palette.js';
import { COLOUR_BITS } from '../../shell/art/pixel-model.js';
import { typefaces } from './fonts.js';
import { families, spritesOf } from './sprites.js';

const COLOURS = [null, ...PALETTE.keys()];
/** Pictures are decoded in order, so the title screen's come first. */
const NEEDED_FIRST = /^(cursor|icon\/.*|logo|scene\/(title|menu))$/;

class PackWriter {
  /** @type {number[]} */
  bytes = [];
  /** @type {{ width: number, height: number, pixels: Uint8Array }[]} */
  pictures = [];

  /**
   * @param {number} value
   * @param {number} size
   */
  number(value, size) {
    for (let shift = (size - 1) * 8; shift >= 0; shift -= 8) this.bytes.push((value >> shift) & 255);
    return this;
  }

  /** @param {string} text */
  text(text) {
    this.bytes.push(text.length, ...Buffer.from(text, 'ascii'));
    return this;
  }

  /** @param {import('../../assets/lib/pixels.js').Pixels} pixels */
  image(pixels) {
    this.number(pixels.width, 2).number(pixels.height, 2);
    this.pictures.push({
      width: pixels.width,
      height: pixels.height,
      pixels: Uint8Array.from(pixels.colours, (colour) => COLOURS.indexOf(colour)),
    });
    return this;
  }
}

export async function artPack() {
  const pack = new PackWriter();
  if (COLOURS.length > 1 << COLOUR_BITS)
    throw new Error('The palette has more colours than the pack can hold');
  pack.number(PALETTE.size, 1);
  for (const rgb of PALETTE.values()) pack.number(rgb, 3);

  for (const { lineHeight, baseline, glyphs } of typefaces()) {
    pack.number(lineHeight, 1).number(baseline, 1).number(glyphs.length, 2);
    for (const { codePoint, advance, left, top, pixels } of glyphs) {
      pack
        .number(codePoint, 2)
        .number(advance, 1)
        .number(left + 128, 1)
        .number(top + 128, 1)
        .image(pixels);
    }
  }

  const sprites = (await Promise.all(families().map(spritesOf))).flat();
  sprites.sort(([one], [other]) => +NEEDED_FIRST.test(other) - +NEEDED_FIRST.test(one));
  pack.number(sprites.length, 2);
  for (const [name, pixels] of sprites) pack.text(name).image(pixels);

  const tones = Object.entries(skinToneByPortrait);
  pack.number(tones.length, 2);
  for (const [portrait, tone] of tones) pack.text(portrait).text(tone);

  return { catalogue: Uint8Array.from(pack.bytes), pictures: pack.pictures };
}
