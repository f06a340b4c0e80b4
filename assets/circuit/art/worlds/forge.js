// The forge: a small robot ringsmith at its stall.
import { Pixels } from '../../../lib/pixels.js';
import { gradient, moulding, range, slab, sparkle } from '../../../lib/scenery.js';
import { corners, rounded, tube, turned } from './solids.js';

const COPPER = ['red1', 'orange0', 'orange1', 'orange2'];
const STEEL = ['slate0', 'slate1', 'slate2', 'slate4'];
const WOOD = ['wood2', 'wood4'];
const FACES = [
  '.cc...cc. .cc...cc. .cc...cc. ......... ..c...c.. ...ccc...',
  '......... .cc...cc. c..c.c..c ......... ..ccccc.. ...ccc...',
];

const HAMMER_HEAD = Pixels.fromGrid(
  'wwwllmmd lllmmddd .lllmmd. .wllmmd. .YYyyyg. .yyyggg. .wllmmd. .lllmmd. wwwllmmd lllmmddd',
  { w: 'slate5', l: 'slate3', m: 'slate2', d: 'slate1', Y: 'gold4', y: 'gold2', g: 'gold1' },
);

const layer = () => new Pixels(96, 56);

/** @type {(gem: string) => Pixels} */
const ringWith = (gem) =>
  Pixels.fromGrid('..wg.. ..gg.. .YYyy. Y....y Y....d y....d .yddd.', {
    w: 'slate5',
    g: gem,
    Y: 'gold4',
    y: 'gold3',
    d: 'gold1',
  });

function stall() {
  const picture = layer().rect(5, 8, 86, 45, gradient(['ink0', 'ink1', 'wood0'], 8, 40));
  for (const x of range(13, 90, 10)) picture.rect(x, 8, 1, 45, 'ink0');
  for (const x of [3, 89]) slab(picture, x, 6, 4, 48, 'wood2');
  slab(picture, 1, 52, 94, 3, 'wood2');
  for (const [stripe, x] of range(0, 10, 1).map((at) => [at, 3 + at * 9])) {
    const cloth = stripe % 2 ? ['skin6', 'skin8', 'skin9'] : ['red1', 'red2', 'red3'];
    picture
      .ellipse(x + 4.5, 7, 4.5, 3.5, cloth[0])
      .rect(x, 1, 9, 6, cloth[1])
      .rect(x, 1, 9, 1, cloth[2]);
  }
  slab(picture, 63, 14, 25, 24, 'gold1');
  picture.rect(65, 16, 21, 20, 'violet0').rect(65, 25, 21, 1, 'violet1').rect(65, 35, 21, 1, 'violet1');
  ['red2', 'cyan2', 'green3', 'violet3', 'blue4', 'pink2'].forEach((gem, at) =>
    picture.draw(ringWith(gem), 65 + (at % 3) * 7, 17 + Math.floor(at / 3) * 10),
  );
  slab(picture, 63, 41, 25, 11, 'wood1');
  moulding(picture, 61, 38, 28, ['wood4', 'wood3', 'wood0']);
  picture.rect(65, 46, 21, 1, 'wood0').rect(74, 43, 3, 1, 'gold2').rect(74, 49, 3, 1, 'gold2');
  return picture.outlined('ink0');
}

function smith(/** @type {number} */ frame) {
  const body = layer();
  for (const x of [17, 26]) slab(body, x, 48, 6, 4, 'slate1');
  tube(body, '16,35,1.6 11,39,1.5 14,43,2', STEEL);
  turned(body, 24, 32 + frame, '0,5 3,8 12,9 16,7', COPPER);
  body
    .rect(20, 37 + frame, 9, 10, 'wood1')
    .rect(20, 37 + frame, 9, 1, 'wood3')
    .rect(22, 41 + frame, 5, 3, 'wood2');
  const skull = layer()
    .rect(14, 19, 21, 10, 'ink0')
    .rect(15, 17, 19, 14, 'ink0')
    .rect(17, 16, 15, 16, 'ink0');
  const head = rounded(skull, COPPER, 2)
    .rect(12, 22, 2, 5, 'slate2')
    .rect(23, 13, 1, 3, 'slate3')
    .rect(22, 11, 3, 2, frame ? 'gold4' : 'green3');
  head
    .rect(19, 20, 13, 10, 'ink1')
    .rect(18, 21, 15, 8, 'ink1')
    .draw(Pixels.fromGrid(FACES[frame], { c: 'cyan3' }), 21, 22);
  head.rect(17, 18, 4, 1, 'gold4').rect(19, 25, 2, 1, 'pink1').rect(30, 25, 2, 1, 'pink1');
  return body.outlined('ink0').draw(head.outlined('ink0'), frame, frame);
}

function anvil() {
  const iron = layer().polygon(
    corners('37,40 61,40 58,43 52,45 51,47 55,50 39,50 43,47 42,45 37,44'),
    'ink0',
  );
  const picture = rounded(iron, STEEL, 1);
  slab(picture, 37, 50, 20, 3, 'wood1');
  return picture.outlined('ink0').draw(ringWith('orange1').recoloured({ gold1: 'orange1' }), 46, 33);
}

function hammerArm(/** @type {number} */ frame) {
  const arm = layer();
  if (frame) {
    tube(arm, '36,34,1 48,29,1', WOOD);
    arm.draw(HAMMER_HEAD, 45, 24);
    tube(arm, '31,37,1.7 35,38,1.5 38,34,2.2', STEEL);
  } else {
    tube(arm, '41,31,1 43,17,1', WOOD);
    arm.draw(
      new Pixels(10, 8).fill((x, y) => HAMMER_HEAD.get(y, x)),
      38,
      13,
    );
    tube(arm, '31,36,1.7 38,34,1.5 41,28,2.2', STEEL);
  }
  return arm.outlined('ink0');
}

/** Frame 0 has the hammer up, and frame 1 has it down. */
export function forge(/** @type {number} */ frame) {
  const picture = stall().draw(smith(frame)).draw(anvil()).draw(hammerArm(frame));
  if (!frame) return picture;
  for (const [x, y, reach] of corners('57,32,2 42,37,1 58,24,1')) sparkle(picture, x, y, reach, 'gold3');
  for (const [x, y] of corners('55,37 60,36 56,28 41,25 60,29')) picture.set(x, y, 'orange2');
  return picture;
}
