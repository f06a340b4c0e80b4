// The stone hand that rises from the Lava world's lake.
import { Pixels } from '../../../lib/pixels.js';
import { range, sparkle, stroke } from '../../../lib/scenery.js';
import { curve } from '../../../lib/shapes.js';
import { cells } from './cells.js';
import { bevelled, corners, tube, turned } from './solids.js';

const [WIDTH, HEIGHT] = [150, 186];
const STONE = ['ink0', 'ink1', 'wood0', 'wood1', 'wood2', 'wood3'];
const PALM =
  '50,76! 78,66 104,72 120,88! 119,114 110,142 104,160 109,190! 51,190! 55,160 42,142 36,124! 46,108!';
/** Each digit's joints as "x,y,radius", from its root to its tip. */
const DIGITS = [
  '50,132,14 27,110,10.5 15,91,8',
  '57,78,10 49,52,9.5 45,34,8.5 44,20,7',
  '77,72,10 75,43,9.5 75,23,9 76,9,7.5',
  '96,75,9.5 101,49,9 104,31,8.5 104,18,7',
  '112,87,8.5 123,68,8 129,55,7.5 131,44,6',
];
const CREASES = ['50,104 66,114 73,132 72,150', '54,98 78,103 100,116', '74,91 96,94 116,101'];
const CRACKS = ['114,108 106,113 107,120 99,126 100,133', '107,120 112,126', '62,84 66,90 63,95 68,100'];

const facets = cells(16, 16, 4);

/** A block of dark stone, backlit by the lava along its edges. */
function hewn(/** @type {Pixels} */ shape, /** @type {number} */ bevel) {
  return bevelled(shape, bevel, (right, down, x, y) => {
    if (!shape.get(x - 1, y) && y < HEIGHT - 1) return y < 150 ? 'orange1' : 'orange0';
    if (!shape.get(x + 1, y)) return 'red2';
    if (right > 0.72) return 'red1';

    const lit = 3.1 - y / 85 - right * 2.3 - down * 1.3 + (facets(x, y).shade - 0.5) * 1.1;
    return STONE[Math.max(0, Math.min(STONE.length - 1, Math.round(lit)))];
  });
}

/** @type {(hand: Pixels, path: string) => void} */
function digit(hand, path) {
  const joints = path.split(' ');
  for (let at = joints.length - 2; at >= 0; at--) {
    const bone = tube(new Pixels(WIDTH, HEIGHT), `${joints[at]} ${joints[at + 1]}`, ['ink0']);
    const [[, rootY], [, endY]] = corners(`${joints[at]} ${joints[at + 1]}`);
    const block = hewn(bone, 5).outlined('ink0');
    hand.rect(0, 0, WIDTH, HEIGHT, (x, y) =>
      at === 0 && hand.get(x, y) && y > (rootY * 4 + endY) / 5 ? null : block.get(x, y),
    );
  }
}

function goldRing(/** @type {Pixels} */ hand) {
  const band = new Pixels(WIDTH, HEIGHT);
  tube(band, '91,58,3.2 99,61,3.5 107,61,3.2', ['gold0', 'gold1', 'gold2', 'gold3', 'gold4']);
  const gem = new Pixels(WIDTH, HEIGHT).polygon(corners('99,53 105,60 99,68 93,60'), (x, y) =>
    x < 99 ? (y < 60 ? 'pink3' : 'red3') : y < 60 ? 'red2' : 'red1',
  );
  hand.draw(band.outlined('skin0')).draw(gem.outlined('gold4').outlined('gold0'));
  sparkle(hand, 97, 57, 3, 'gold4');
}

function manacle(/** @type {Pixels} */ hand) {
  const cuff = turned(new Pixels(WIDTH, HEIGHT), 80, 159, '0,31 2,31 2,29 13,29 13,31 15,31', [
    'ink0',
    'ink1',
    'ink2',
  ]);
  for (const x of range(55, 108, 10)) cuff.rect(x, 165, 2, 2, 'slate0').rect(x, 167, 2, 1, 'ink0');
  hand.draw(cuff.rect(49, 173, 62, 1, 'red1').outlined('ink0'));
}

export function colossus() {
  const hand = hewn(new Pixels(WIDTH, HEIGHT).polygon(curve(PALM, true), 'ink0'), 9).outlined('ink0');
  for (const path of DIGITS) digit(hand, path);
  for (const path of CREASES) {
    const points = curve(path);
    stroke(
      hand,
      points.map(([x, y]) => [x, y + 1]),
      0.75,
      (_, y) => (y < 125 ? 'wood1' : 'wood0'),
    );
    stroke(hand, points, 0.75, 'ink0');
  }
  for (const points of CRACKS.map(corners)) {
    stroke(hand, points, 1.6, 'red0');
    points
      .slice(1)
      .forEach(([x, y], at) => hand.line(points[at][0], points[at][1], x, y, at % 2 ? 'red2' : 'orange1'));
  }
  goldRing(hand);
  manacle(hand);
  return hand;
}
