import { Pixels } from '../../../lib/pixels.js';

const SIZE = 32;
const CENTRE = SIZE / 2;
/** Uneven, so that a star looks like a blow and not a badge. */
const SPIKE_LENGTHS = [1, 0.74, 1, 0.8, 0.96, 0.72, 1, 0.78, 0.94, 0.76];

/** @type {(turns: number, radius: number) => number[]} */
function polar(turns, radius) {
  return [CENTRE + radius * Math.sin(turns * 2 * Math.PI), CENTRE - radius * Math.cos(turns * 2 * Math.PI)];
}

/** @type {(lengths: number[], tip: number, valley: number) => number[][]} */
function star(lengths, tip, valley) {
  return lengths.flatMap((length, spike) => [
    polar(spike / lengths.length, tip * length),
    polar((spike + 0.5) / lengths.length, valley),
  ]);
}

/** Splinters flying outwards, each a thin kite from radius `from` to radius `to`. */
function splinters(/** @type {{count: number, from: number, to: number, colours: string[]}} */ spray) {
  const { count, from, to, colours } = spray;
  const pixels = new Pixels(SIZE, SIZE);
  for (let index = 0; index < count; index++) {
    const turns = index / count;
    const tip = index % 2 ? to - 2 : to;
    const kite = [
      polar(turns, tip + 1),
      polar(turns - 0.028, from + 2),
      polar(turns, from),
      polar(turns + 0.028, from + 2),
    ];
    pixels.polygon(kite, colours[index % colours.length]);
  }
  return pixels;
}

const blank = () => new Pixels(SIZE, SIZE);

/** A winning blow: the flash, the full star, then the embers. */
export function burstFrames() {
  return [
    blank()
      .polygon(star(SPIKE_LENGTHS, 11, 5), 'gold3')
      .polygon(star(SPIKE_LENGTHS, 7.5, 3.5), 'slate5')
      .outlined('orange0'),
    blank()
      .polygon(star(SPIKE_LENGTHS, 16, 8.5), 'orange1')
      .polygon(star(SPIKE_LENGTHS, 13.5, 6.5), 'gold3')
      .polygon(star(SPIKE_LENGTHS, 9, 4), 'slate5')
      .outlined('red1'),
    splinters({ count: 10, from: 8, to: 15.5, colours: ['gold3', 'orange2'] }).outlined('orange0'),
  ];
}

/** A tie: a cold spark that flares and scatters. */
export function clashFrames() {
  const cross = [1, 0.8, 1, 0.8];
  const flare = [1, 0.66, 1, 0.66, 1, 0.66, 1, 0.66];
  return [
    blank()
      .polygon(star(cross, 12, 4), 'slate3')
      .polygon(star(cross, 9, 2.5), 'slate5')
      .outlined('slate0'),
    blank()
      .polygon(star(flare, 17, 5.5), 'slate3')
      .polygon(star(flare, 13, 3.8), 'slate5')
      .outlined('slate0'),
    splinters({ count: 8, from: 7, to: 15, colours: ['slate5', 'slate3'] }).outlined('slate0'),
  ];
}
