// What lives in the Water world: its audience of fish, and its coral and weed.
import { Pixels, seeded } from '../../../lib/pixels.js';
import { range } from '../../../lib/scenery.js';
import { rounded, tube } from './solids.js';

const TOFF = `
  ........kkkk....
  ........kskk....
  ........rrrr....
  ....11.kkkkkk...
  2....2333333....
  32..23333wwk3...
  .32233222wwk22..
  .221221122222rr.
  21..12212221....
  1....11111kwk...
  ......1...k.k...`;

const DAME = `
  ...33..........
  ....332........
  .....3332......
  .....23w332....
  3...323w3kkk...
  32.3223w2wk22..
  .222221w2ww22r.
  21.1211w22221r.
  1...111w1w1w...
  .....111w1w....
  .....121.......
  ....11.........`;

const PUFFER = `
  .....3..3.....
  ...3.33333.2..
  ....3333322...
  2.33332wwk2wk.
  22.3222wwk2wk.
  .122212222222.
  11.1211222rr2.
  1.11wwwwwwww..
  ....wwwwwww.1.
  ...1..w..w....`;

const BREEDS = { toff: TOFF, dame: DAME, puffer: PUFFER };

/**
 * A spectator who faces right, in three `tones` from dark to light.
 * @type {(breed: keyof typeof BREEDS, tones: string[]) => Pixels}
 */
export function fish(breed, [dark, base, bright]) {
  const legend = { 1: dark, 2: base, 3: bright, k: 'ink0', s: 'slate1', w: 'slate4', r: 'red2' };
  return new Pixels(18, 14).draw(Pixels.fromGrid(BREEDS[breed], legend), 1, 1).outlined('ink1');
}

/**
 * Branching coral whose foot is in the middle of its bottom row.
 * @type {(seed: number, tones: string[]) => Pixels}
 */
export function staghorn(seed, tones) {
  const [shape, random] = [new Pixels(44, 38), seeded(seed)];
  /** @type {(x: number, y: number, lean: number, forks: number) => void} */
  const grow = (x, y, lean, forks) => {
    const length = 5 + random() * 5;
    const [toX, toY] = [x + Math.sin(lean) * length, y - Math.cos(lean) * length];
    tube(shape, `${x},${y},${1.3 + forks * 0.3} ${toX},${toY},${1.1 + forks * 0.3}`, ['ink0']);
    if (forks > 0)
      for (const side of [-1, 1]) grow(toX, toY, lean * 0.6 + side * (0.4 + random() * 0.35), forks - 1);
  };
  grow(22, 39, 0, 3);
  return rounded(shape, tones, 1).outlined('ink1');
}

/** A clump of tube sponges. */
export function sponges(/** @type {string[]} */ tones) {
  const clump = new Pixels(24, 22);
  for (const [x, top] of [
    [11, 3],
    [5, 9],
    [18, 11],
  ]) {
    const pipe = tube(new Pixels(24, 22), `${x},${top + 1},3.2 ${(x + 11) / 2},21,2.4`, tones);
    clump.draw(
      pipe
        .ellipse(x, top, 3, 2, tones[tones.length - 1])
        .rect(x - 2, top - 1, 3, 2, 'ink1')
        .outlined('ink1'),
    );
  }
  return clump;
}

/**
 * A swaying frond of kelp.
 * @type {(picture: Pixels, x: number, bottom: number, height: number, tones: string[]) => void}
 */
export function kelp(picture, x, bottom, height, [shade, lit]) {
  for (const rise of range(0, height, 1)) {
    const middle = x + Math.round(2.5 * Math.sin(rise / 5.1 + x));
    const half = rise > height - 4 ? 1 : 1 + Math.round(Math.abs(Math.sin(rise / 2.55)) * 1.4);
    picture.rect(middle - half, bottom - rise, half, 1, lit).rect(middle, bottom - rise, half, 1, shade);
  }
}
