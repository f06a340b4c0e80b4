// Guesses each pixel from those above it and to its left, and codes only whether a guess was right. On pixel art
// this takes about half the bytes that deflate does.

/**
 * @typedef {{ bit(context: number, bit: boolean): boolean }} BitCoder a decoder ignores the bit that it is given
 * @typedef {{ width: number, pixels: Uint8Array, twin?: Uint8Array }} Picture `twin` is an earlier one that is alike
 */

export const COLOUR_BITS = 7;
const SLOT_BITS = 19;
const NEIGHBOURHOODS = 3;
const MOST_TRUST = 4;
const SPELLING_CONTEXTS = 1 << 15;
const HABIT_CONTEXTS = 1 << 14;

/** @type {(hash: number, more: number) => number} */
const mix = (hash, more) => (Math.imul(hash ^ more, 0x2f0b4c47) + (hash >>> 15)) | 0;

/** @type {(neighbourhood: number, hash: number) => number} */
const slotOf = (neighbourhood, hash) =>
  2 * ((neighbourhood << SLOT_BITS) + (Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS)));

export class PixelModel {
  /** For each neighbourhood that has been seen, two bytes: the colour that followed it, and how far to trust that. */
  #memory = new Uint8Array((2 * NEIGHBOURHOODS) << SLOT_BITS);
  /** Where this pixel's neighbourhoods are in that table, the widest first. */
  #slots = new Int32Array(NEIGHBOURHOODS);
  #guesses = new Int32Array(NEIGHBOURHOODS + 2);
  #coder;

  /** @param {BitCoder} coder */
  constructor(coder) {
    this.#coder = coder;
  }

  /**
   * Encodes the picture's pixels, or decodes into them.
   * @param {Picture} picture
   */
  code({ width, pixels, twin }) {
    // With a margin of two rows, so that every pixel has all its neighbours.
    const margin = 2 * width + 4;
    const [own, other] = [new Uint8Array(margin + pixels.length), new Uint8Array(margin + pixels.length)];
    if (twin) other.set(twin, margin);
    const memory = this.#memory;
    // The latest four pixels of each line that is looked at, a byte each.
    let [row, rowAbove, rowHigher, twinRow] = [0, 0, 0, 0];
    for (let at = margin; at < own.length; at++) {
      rowAbove = (rowAbove << 8) | own[at - width + 2];
      rowHigher = (rowHigher << 8) | own[at - 2 * width + 1];
      twinRow = (twinRow << 8) | other[at];
      const twinNear = (twinRow << 16) | (other[at - width] << 8);
      const slot = slotOf(0, mix(mix(mix(mix(1, row), rowAbove), rowHigher), twinNear));
      // Most pixels go as the widest neighbourhood is sure that they will, and need nothing more.
      const isSure = memory[slot + 1] === MOST_TRUST;
      const isFlat = memory[slot] === (row & 255);
      let colour = pixels[at - margin];
      if (
        isSure &&
        this.#coder.bit(HABIT_CONTEXTS + +isFlat + (twin ? 2 : 0) + 4 * memory[slot], colour === memory[slot])
      ) {
        colour = memory[slot];
      } else {
        const left = row & 255;
        const above = own[at - width];
        const near = mix(mix(1, left | (above << 8)), other[at]);
        this.#lookUp(0, slot);
        this.#lookUp(1, slotOf(1, mix(mix(near, rowAbove >>> 8), twinNear)));
        this.#lookUp(2, slotOf(2, near));
        const twinColour = twin && other[at - 1] === left ? other[at] : -1;
        colour = this.#codeColour(colour, left, above, own[at - width + 1], twinColour);
        this.#learn(colour);
      }
      own[at] = colour;
      row = (row << 8) | colour;
    }
    pixels.set(own.subarray(margin));
  }

  /**
   * @param {number} neighbourhood
   * @param {number} slot
   */
  #lookUp(neighbourhood, slot) {
    this.#slots[neighbourhood] = slot;
    this.#guesses[neighbourhood] = this.#memory[slot + 1] > 0 ? this.#memory[slot] : -1;
  }

  /** @type {(colour: number, left: number, above: number, aboveRight: number, twinColour: number) => number} */
  #codeColour = (colour, left, above, aboveRight, twinColour) => {
    const guesses = this.#guesses;
    guesses[NEIGHBOURHOODS] = twinColour >= 0 ? twinColour : left;
    guesses[NEIGHBOURHOODS + 1] = above;
    for (let rank = 0; rank < guesses.length; rank++) {
      const guess = guesses[rank];
      let first = 0;
      while (guesses[first] !== guess) first++;
      if (guess < 0 || first < rank) continue;
      let context = rank;
      for (let each = 0; each < NEIGHBOURHOODS; each++)
        context =
          context * (MOST_TRUST + 1) + (guesses[each] === guess ? this.#memory[this.#slots[each] + 1] : 0);
      context = context * 8 + +(guess === left) * 4 + +(guess === above) * 2 + +(guess === aboveRight);
      context = context * 3 + (twinColour < 0 ? 2 : +(guess === twinColour));
      if (this.#coder.bit(context, colour === guess)) return guess;
    }
    let spelt = 1;
    for (let bit = COLOUR_BITS - 1; bit >= 0; bit--)
      spelt =
        spelt * 2 +
        +this.#coder.bit(SPELLING_CONTEXTS + (left << COLOUR_BITS) + spelt, ((colour >> bit) & 1) === 1);
    return spelt - (1 << COLOUR_BITS);
  };

  /** @param {number} colour */
  #learn(colour) {
    for (let each = 0; each < NEIGHBOURHOODS; each++) {
      const slot = this.#slots[each];
      const trust = this.#memory[slot + 1];
      if (this.#guesses[each] === colour) this.#memory[slot + 1] = Math.min(trust + 1, MOST_TRUST);
      else this.#memory[slot + 1] = trust > 2 ? 2 : 1;
      if (trust < 2) this.#memory[slot] = colour;
    }
  }
}
