// The art as it is downloaded: the length of the next part (4 bytes); a deflated part; the coded pixels.
//
// The deflated part is the number of pictures (4); for each, its width (2), its height (2) and how many pictures back
// its twin is (1); then the catalogue of scripts/art/pack.js.
import { deflateSync, inflateSync } from 'fflate';
import { PixelModel } from './pixel-model.js';
import { Decoder, Encoder } from './range-coder.js';

const ENTRY_BYTES = 5;
const FURTHEST_TWIN = 24;
const LEAST_LIKENESS = 0.9;
const SLICE_MS = 4;

/** @param {Uint8Array} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** @param {Uint8Array[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/**
 * The share of pixels whose colour follows from the other picture's, as in a recolouring or another frame.
 * @param {Uint8Array} pixels
 * @param {Uint8Array} other
 */
function likeness(pixels, other) {
  if (pixels.length !== other.length) return 0;
  const recoloured = new Uint8Array(256);
  let same = 0;
  other.forEach((colour, at) => {
    if (recoloured[colour] === pixels[at]) same++;
    recoloured[colour] = pixels[at];
  });
  return same / pixels.length;
}

/** @param {{ catalogue: Uint8Array, pictures: { width: number, height: number, pixels: Uint8Array }[] }} pack */
export function squeeze({ catalogue, pictures }) {
  const encoder = new Encoder();
  const model = new PixelModel(encoder);
  const table = new Uint8Array(4 + pictures.length * ENTRY_BYTES);
  viewOf(table).setUint32(0, pictures.length);
  pictures.forEach(({ width, height, pixels }, index) => {
    const earlier = pictures.slice(Math.max(index - FURTHEST_TWIN, 0), index).reverse();
    const scores = [LEAST_LIKENESS, ...earlier.map((other) => likeness(pixels, other.pixels))];
    const back = scores.indexOf(Math.max(...scores));
    table.set([width >> 8, width, height >> 8, height, back], 4 + index * ENTRY_BYTES);
    model.code({ width, pixels, twin: earlier[back - 1]?.pixels });
  });
  const deflated = deflateSync(joined([table, catalogue]), { level: 9 });
  const file = joined([new Uint8Array(4), deflated, encoder.finish()]);
  viewOf(file).setUint32(0, deflated.length);
  return file;
}

/** Decodes the pictures in order, as far as they are asked for, so that the title screen waits only for its own. */
export class SqueezedArt {
  /** @type {Uint8Array[]} */
  #decoded = [];
  #table;
  #model;

  /** @param {Uint8Array} file */
  constructor(file) {
    const deflatedEnd = 4 + viewOf(file).getUint32(0);
    const inflated = inflateSync(file.subarray(4, deflatedEnd));
    this.count = viewOf(inflated).getUint32(0);
    this.catalogue = inflated.subarray(4 + this.count * ENTRY_BYTES);
    this.#table = viewOf(inflated.subarray(4));
    this.#model = new PixelModel(new Decoder(file.subarray(deflatedEnd)));
  }

  /** @param {number} index */
  pixelsOf(index) {
    for (let next = this.#decoded.length; next <= index; next++) {
      const entry = next * ENTRY_BYTES;
      const width = this.#table.getUint16(entry);
      const pixels = new Uint8Array(width * this.#table.getUint16(entry + 2));
      this.#model.code({ width, pixels, twin: this.#decoded[next - this.#table.getUint8(entry + 4)] });
      this.#decoded.push(pixels);
    }
    return this.#decoded[index];
  }

  /** Decodes the rest a little at a time, between frames. */
  decodeInBackground() {
    const until = performance.now() + SLICE_MS;
    while (this.#decoded.length < this.count && performance.now() < until)
      this.pixelsOf(this.#decoded.length);
    if (this.#decoded.length < this.count) setTimeout(() => this.decodeInBackground());
  }
}
