// The boss of the frost world: a crystal king whose body is a zero, with a thermometer for a sceptre.
import {
  both,
  box,
  eachSide,
  edge,
  facet,
  oval,
  points,
  tube,
  union,
  vase,
  within,
  without,
  zigzags,
} from './forms.js';
import { COAL, GOLD, material, SNOW, WHITE } from './materials.js';
import { GRIMACE, SHUT_EYE } from './winces.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./figure.js').Foe} Foe */

const CRYSTAL = material('ink1 blue3 blue4 blue5 cyan3 slate5');
const AMETHYST = material('ink1 violet1 violet2 violet2 violet3 violet4');
const VELVET = material('ink0 violet0 violet0 violet1 violet2');

/**
 * A crystal with a lit face and a shaded one.
 * @param {Figure} figure
 * @param {number[]} ends Its root's x and y, its tip's x and y, and half its width.
 * @param {import('./materials.js').Material} stone
 */
function shard(figure, [x, y, tipX, tipY, half], stone = CRYSTAL) {
  const [runX, runY] = [tipX - x, tipY - y];
  const scale = (half / Math.hypot(runX, runY)) * -Math.sign(runY);
  /** @type {(far: number, side: number) => string} */
  const at = (far, side) => `${x + runX * far - runY * scale * side},${y + runY * far + runX * scale * side}`;
  /** @type {(side: number) => import('./forms.js').Form} */
  const flank = (side) => facet(`${at(0, 0)} ${at(0, side * 0.6)} ${at(0.65, side)} ${at(1, 0)}`);
  figure
    .solid(union(flank(-1), flank(1)), stone, { bands: '1' })
    .plane(flank(-1), stone, 3)
    .plane(edge(flank(-1), 1, 0), stone, 4);
}

/** @type {(figure: Figure, path: string, stone?: string[]) => void} Each shard of `path` and its mirror image. */
function shards(figure, path, stone) {
  for (const [x, y, tipX, tipY, half] of points(path))
    for (const side of [-1, 1]) shard(figure, [x * side, y, tipX * side, tipY, half], stone);
}

/** @param {Figure} figure */
function mantle(figure) {
  const cape = vase('0,38 24,40 30,56 33,76 39,93! 0,93');
  shards(figure, '15,42,28,9,4.5 18,44,41,19,5 20,47,47,37,4', AMETHYST);
  figure
    .solid(cape, VELVET, { bands: '332321111111121210' })
    .solid(both(tube('26,48,3 29,62,3 32,78,3.4 37,92,3.4')), WHITE)
    .pair(28, 58, 'k k')
    .pair(30, 70, 'k k')
    .pair(33, 82, 'k k')
    .pair(36, 90, 'k k');
  figure
    .solid(both(tube('12,41,5 21,43,5 27,48,4.4')), WHITE)
    .pair(26, 47, 'k k')
    .pair(21, 41, 'k k');
}

/** @param {Figure} figure */
function zero(figure) {
  const rim = both(facet('0,42 11,42 21,53 21,83 11,95 0,95'));
  const ridge = both(facet('0,47 8,47 15,56 15,80 8,90 0,90'));
  const hole = both(facet('0,53 5,53 9,59 9,78 5,84 0,84'));
  const [left, right] = [box(-30, 40, 30, 60), box(0, 40, 30, 60)];
  figure
    .solid(rim, CRYSTAL, { bands: '3' })
    .plane(within(rim, right), CRYSTAL, 1)
    .plane(within(rim, box(-30, 40, 30, 14)), CRYSTAL, 4)
    .plane(within(rim, box(-30, 82, 60, 14)), CRYSTAL, 1)
    .plane(within(rim, box(8, 82, 20, 14)), CRYSTAL, 0)
    .plane(within(ridge, left), CRYSTAL, 2)
    .plane(within(ridge, right), CRYSTAL, 3)
    .plane(within(ridge, box(-30, 79, 60, 14)), CRYSTAL, 3)
    .paint(union(edge(ridge, -1, 0), edge(ridge, 1, 1), zigzags('-20,68 -17,64', '-20,72 -17,68')), 'slate5')
    .solid(hole, COAL, { bands: '0' })
    .paint(hole, 'ink0')
    .paint(edge(hole, 1, 2), 'blue1')
    .paint(
      zigzags('-1,62 -1,74', '-6,65 4,71', '-6,71 4,65', '-3,62 -1,64 1,62', '-3,74 -1,72 1,74'),
      'cyan2',
    )
    .stamp(-2, 67, '.w. www .w.');
}

/** @param {Figure} figure */
function regalia(figure) {
  figure
    .solid(union(tube('-42,52,2.6 -42,78,2.6'), oval(-42, 81, 4.6)), WHITE, { bands: '3332' })
    .paint(union(oval(-42, 81, 3), box(-43, 75, 2, 4)), 'red2')
    .stamp(-44, 54, 'sss .. .. ss .. .. sss .. .. ss .. .. sss .. .. ss .. .. sss')
    .stamp(-44, 79, '.w w.')
    .solid(without(oval(40, 53, 5.5), oval(40, 53, 2.6)), CRYSTAL);
}

/** @type {(figure: Figure, brow: string) => void} */
function whiskers(figure, brow) {
  for (const path of [brow, '0,33 7,32 13,35 16,44 10,37 0,35'])
    for (const form of eachSide(facet(path))) figure.solid(form, SNOW, { bands: '3' });
}

/** @type {Foe} */
export const absoluteZero = {
  body(figure) {
    mantle(figure);
    zero(figure);
    regalia(figure);
    shards(figure, '10,35,13,47,3 6,38,7,52,3');
    shard(figure, [0, 38, 0, 54, 3.6]);
    figure
      .solid(both(facet('0,15 14,15 15,29 10,39 0,43')), CRYSTAL, { bands: '3333333221' })
      .shade(both(facet('15,29 10,39 8,31')))
      .solid(facet('0,22 3.6,31 0,34 -3.6,31'), CRYSTAL, { bands: '41', isJoined: true });
    shards(figure, '12,15,18,3,3 6,15,8,2,2.8');
    shard(figure, [0, 16, 0, 0, 3.4]);
    figure
      .solid(box(-15, 13, 30, 4), GOLD, { bands: '2343322211' })
      .stamp(-2, 12, '.pp. pfPp pPPp pPpp .pp.')
      .pair(8, 14, 'VV vv');
  },
  face(figure) {
    figure
      .pair(
        3,
        21,
        `.....kkkkkk
         kkkkkkkkkkk
         kkwwkwwCkk.
         .kCwkwCkk..
         ..kkkkkk...
         ...----....`,
      )
      .stamp(-4, 37, '.kkkkkk. kk++++kk');
    whiskers(figure, '2,23 3,20 19,16 14,20');
  },
  wince(figure) {
    whiskers(figure, '2,20 3,18 18,23 12,22');
    figure
      .pair(4, 24, SHUT_EYE)
      .stamp(-5, 36, GRIMACE)
      .paint(
        zigzags('20,60 16,63 17,66 12,69 10,68', '-20,78 -16,77 -14,80 -10,78', '3,85 5,89 2,93'),
        'ink1',
      );
  },
};
