// Bakes every sprite and font into the one file that web/gfx/art.cpp reads.
//
// Numbers are big-endian. A text is a length byte and ASCII. An image is its width (2 bytes), height (2), number
// of colours (1), each colour (3), then a byte a pixel: 0 for transparent or a colour's place from 1. Numbering
// colours by first use makes a recoloured sprite the same bytes as its original, which deflates to nothing.
//
//   sprite count (2), then for each: name, image
//   portrait count (2), then for each: id, skin tone
//   for each font: line height (1), baseline (1), glyph count (2), then for each glyph:
//     code point (2), advance (1), left + 128 (1), top + 128 (1), image
import { deflateRawSync } from 'node:zlib';
import { skinToneByPortrait } from '../../assets/art/portraits/index.js';
import { PALETTE } from '../../assets/palette.js';
import { typefaces } from './fonts.js';
import { families, spritesOf } from './sprites.js';

class PackWriter {
  /** @type {number[]} */
  bytes = [];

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
    const used = [...new Set(pixels.colours)].filter((colour) => colour !== null);
    this.number(pixels.width, 2).number(pixels.height, 2).number(used.length, 1);
    for (const colour of used) this.number(PALETTE.get(colour) ?? 0, 3);
    for (const colour of pixels.colours) this.bytes.push(colour === null ? 0 : used.indexOf(colour) + 1);
    return this;
  }
}

/** The pack, deflated, since not every host compresses a file of unknown type. */
export async function artPack() {
  const pack = new PackWriter();
  const sprites = (await Promise.all(families().map(spritesOf))).flat();
  pack.number(sprites.length, 2);
  for (const [name, pixels] of sprites) pack.text(name).image(pixels);

  const tones = Object.entries(skinToneByPortrait);
  pack.number(tones.length, 2);
  for (const [portrait, tone] of tones) pack.text(portrait).text(tone);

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
  return deflateRawSync(Buffer.from(pack.bytes), { level: 9 });
}
