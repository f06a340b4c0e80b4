// The Spirit world's gravestones, each a trophy that somebody once won.
import { Pixels } from '../../../lib/pixels.js';
import { arch, slab, stepped } from '../../../lib/scenery.js';
import { corners, hoop, rounded, tube, turned } from './solids.js';

export const MARBLE = ['ink2', 'slate0', 'slate1', 'slate2', 'slate3'];
export const TARNISH = ['wood0', 'wood1', 'gold0', 'gold1', 'gold2'];

/** Stands a figure, 32 wide and 30 tall, on a mossy plinth. */
function onPlinth(/** @type {Pixels} */ figure) {
  const picture = new Pixels(34, 48).draw(figure, 1, 1);
  slab(picture, 8, 33, 18, 11, 'slate0');
  slab(picture, 6, 30, 22, 3, 'slate1');
  slab(picture, 4, 43, 26, 4, 'slate0');
  picture.rect(12, 36, 10, 5, 'gold0').rect(13, 37, 8, 1, 'gold1').rect(14, 39, 6, 1, 'gold1');
  picture.rect(6, 30, 5, 1, 'cyan1').rect(7, 31, 2, 4, 'cyan0').rect(22, 43, 6, 2, 'cyan0');
  return picture.outlined('ink0');
}

export function cup(/** @type {string[]} */ tones) {
  const figure = new Pixels(32, 30);
  for (const x of [6, 26]) hoop(figure, [x, 9, 5, 6], 2, tones.slice(1));
  turned(figure, 16, 1, '0,10 2,10 2,9 9,8 14,6 17,2 20,2 20,3 22,3 22,2 25,3 28,7', tones);
  figure.line(19, 1, 17, 6, 'ink0').line(17, 6, 19, 10, 'ink0');
  return onPlinth(figure);
}

/** A statue of the sign for scissors. */
export function victory(/** @type {string[]} */ tones) {
  const figure = new Pixels(32, 30);
  for (const limb of ['16,30,4 16,21,6.5', '13,17,2.6 9,3,2.3', '17,16,2.6 19,2.5,2.3'])
    tube(figure, limb, tones.slice(1));
  for (const limb of ['22,17,2 21,21,2', '18,17,2 18,21,2', '10,23,2.3 15,20,2']) {
    figure.draw(tube(new Pixels(32, 30), limb, tones.slice(2)).outlined(tones[0]));
  }
  return onPlinth(figure);
}

/** A headstone that wears a medal. */
export function headstone(/** @type {string} */ ribbon) {
  const shape = new Pixels(20, 25);
  arch(shape, 10, 1, 8, 24, 'ink0');
  const stone = rounded(shape, MARBLE.slice(0, 4), 2);
  stone
    .polygon(corners('3,5 6,4 11,13 8,13'), ribbon)
    .polygon(corners('14,4 17,5 12,13 9,13'), stepped(ribbon, -1));
  stone.ellipse(10, 16, 3.5, 3.5, 'gold0').ellipse(9.5, 15.5, 2.6, 2.6, 'gold2').set(8, 14, 'gold4');
  return stone.outlined('ink0');
}

/** The mausoleum on the hill: a cup the size of a tower. */
export function mausoleum() {
  const shape = new Pixels(84, 104);
  for (const x of [15, 69]) hoop(shape, [x, 31, 13, 15], 3.5, ['ink0']);
  turned(
    shape,
    42,
    1,
    '0,1 3,3 6,1 8,3 14,20 14,26 18,26 18,23 34,22 44,17 52,8 55,4 60,4 60,8 63,8 63,4 68,6 73,15 73,20 77,20 77,17 94,17 94,23 102,25',
    ['ink0'],
  );
  const tower = rounded(shape, ['ink0', 'ink1', 'ink1', 'ink2', 'violet1'], 3);
  for (const y of [19, 78, 95])
    tower.rect(0, y, 84, 1, (x) => (Math.abs(x - 41.5) < 23 ? tower.get(x, y) && 'ink0' : null));
  for (const x of [31, 42, 53]) {
    arch(tower, x, 25, 3, 38, 'cyan0');
    arch(tower, x, 27, 2, 38, (_, y) => (y > 32 ? 'cyan2' : 'cyan1'));
  }
  arch(tower, 42, 82, 5, 95, 'ink0');
  return tower;
}
