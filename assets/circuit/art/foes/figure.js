import { Pixels } from '../../../lib/pixels.js';
import { DOWN, placeOf, RIGHT, SIDES, spotAt } from '../../../lib/shapes.js';
import { bandsOf, inflated, tonesOf } from './lighting.js';

/**
 * @typedef {import('./forms.js').Form} Form
 * @typedef {import('./lighting.js').Field} Field
 * @typedef {import('./materials.js').Material} Material
 * @typedef {object} Finish
 * @property {number} [round] 1 for a ball, and less for something flatter.
 * @property {string} [bands] Tones from left to right, in place of a ball's.
 * @property {string} [rim] The colour of reflected light on the right edge.
 * @property {boolean} [isJoined] It grows out of what is behind it, with no line or shadow between them.
 * @typedef {object} Foe
 * @property {(figure: Figure) => void} body
 * @property {(figure: Figure) => void} face
 * @property {(figure: Figure) => void} wince
 */

/** The colours of a grid. Besides these, "#" is the outline of what is beneath, "-" its shade and "+" its light. */
const LEGEND = new Map(
  Object.entries({
    k: 'ink0',
    i: 'ink2',
    s: 'slate2',
    e: 'slate3',
    w: 'slate5',
    d: 'red0',
    m: 'red1',
    r: 'red2',
    R: 'red3',
    o: 'orange1',
    O: 'orange2',
    a: 'gold1',
    y: 'gold3',
    Y: 'gold4',
    p: 'pink1',
    P: 'pink2',
    f: 'pink3',
    v: 'violet1',
    V: 'violet3',
    b: 'blue2',
    B: 'blue4',
    t: 'cyan1',
    c: 'cyan2',
    C: 'cyan3',
    g: 'green3',
    G: 'green4',
  }),
);

/** A foe being painted from back to front. Each pixel remembers its material, for later shading and the outline. */
export class Figure {
  /** @type {Map<number, string>} */
  #colours = new Map();
  /** @type {Map<number, Material>} */
  #materials = new Map();

  /**
   * Adds a lit volume, which is outlined on what is behind it and casts a shadow there.
   * @param {Form} form
   * @param {Material} material
   * @param {Finish} finish
   */
  solid(form, material, { round = 0.9, bands, rim, isJoined } = {}) {
    if (!isJoined) {
      this.shade(new Set([...form].flatMap((spot) => [spot + 2 * DOWN, spot + DOWN + RIGHT])));
      this.#seam(form, material);
    }
    this.#lay(bands ? bandsOf(form, bands) : tonesOf(form, round), material);
    if (rim) for (const spot of form) if (!form.has(spot + RIGHT)) this.#colours.set(spot, rim);
    return this;
  }

  /**
   * Adds something that shines, brightest at its heart.
   * @param {Form} form
   * @param {Material} material
   * @param {Finish} finish
   */
  glow(form, material, { isJoined } = {}) {
    if (!isJoined) this.#seam(form, material);
    const heights = [...inflated(form)];
    const peak = Math.max(...heights.map(([, height]) => height));
    const tones = material.length - 1;
    this.#lay(new Map(heights.map(([spot, h]) => [spot, Math.floor((h / peak) ** 2.4 * tones)])), material);
    return this;
  }

  /**
   * Adds a plane of one tone, from 0 to 4, with no line around it.
   * @param {Form} form
   * @param {Material} material
   * @param {number} tone
   */
  plane(form, material, tone) {
    this.#lay(new Map([...form].map((spot) => [spot, tone])), material);
    return this;
  }

  /**
   * Colours pixels. Those off the body, such as sparks, get no outline.
   * @param {Form} form
   * @param {string} colour
   */
  paint(form, colour) {
    for (const spot of form) this.#colours.set(spot, colour);
    return this;
  }

  /** @param {Iterable<number>} form */
  shade(form, steps = 1) {
    for (const spot of form) {
      const material = this.#materials.get(spot) ?? [];
      const tone = material.lastIndexOf(this.#colours.get(spot) ?? '');
      if (tone > 0)
        this.#colours.set(spot, material[Math.max(1, Math.min(material.length - 1, tone - steps))]);
    }
    return this;
  }

  /** @param {Iterable<number>} form */
  lighten(form, steps = 1) {
    return this.shade(form, -steps);
  }

  /**
   * Draws rows of the legend's keys, in which a dot changes nothing.
   * @param {number} left
   * @param {number} top
   * @param {string} grid
   */
  stamp(left, top, grid, direction = 1) {
    grid
      .trim()
      .split(/\s+/)
      .forEach((row, y) =>
        [...row].forEach((key, x) => this.#mark(spotAt(left + x * direction, top + y), key)),
      );
    return this;
  }

  /**
   * Stamps a grid on the right, and its mirror image on the left.
   * @param {number} left
   * @param {number} top
   * @param {string} grid
   */
  pair(left, top, grid) {
    return this.stamp(left, top, grid).stamp(-1 - left, top, grid, -1);
  }

  copy() {
    const copy = new Figure();
    copy.#colours = new Map(this.#colours);
    copy.#materials = new Map(this.#materials);
    return copy;
  }

  /**
   * The finished picture, outlined.
   * @param {number} width
   * @param {number} height
   */
  pixels(width, height) {
    const pixels = new Pixels(width, height);
    /** @type {(spot: number, colour: string) => void} */
    const put = (spot, colour) => {
      const [x, y] = placeOf(spot);
      pixels.set(x + width / 2, y, colour);
    };
    for (const [spot, [outline]] of this.#materials) for (const side of SIDES) put(spot + side, outline);
    for (const [spot, colour] of this.#colours) put(spot, colour);
    return pixels;
  }

  /**
   * @param {Field} tones
   * @param {Material} material
   */
  #lay(tones, material) {
    for (const [spot, tone] of tones) {
      this.#colours.set(spot, material[Math.min(tone + 1, material.length - 1)]);
      this.#materials.set(spot, material);
    }
  }

  /**
   * @param {Form} form
   * @param {Material} material
   */
  #seam(form, [outline]) {
    for (const spot of form) {
      for (const side of SIDES) if (this.#colours.has(spot + side)) this.#colours.set(spot + side, outline);
    }
  }

  /**
   * @param {number} spot
   * @param {string} key
   */
  #mark(spot, key) {
    if (key === '.') return;
    if (key === '-' || key === '+') return void this.shade([spot], key === '-' ? 1 : -1);
    const colour = key === '#' ? (this.#materials.get(spot)?.[0] ?? 'ink0') : LEGEND.get(key);
    if (!colour) throw new Error(`The legend lacks "${key}"`);
    this.#colours.set(spot, colour);
  }
}
