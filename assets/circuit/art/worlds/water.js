// The Water world: a drowned casino ballroom, with fish in its boxes.
import { Pixels, seeded } from '../../../lib/pixels.js';
import {
  arch,
  centred,
  modulo,
  moulding,
  offsetFrom,
  range,
  ring,
  slab,
  sparkle,
} from '../../../lib/scenery.js';

import { strata, vignette, wash } from './lighting.js';
import { platform } from './platform.js';
import { fish, kelp, sponges, staghorn } from './sea-life.js';
import { corners, rounded, tube, turned } from './solids.js';
import { CENTRE, HEIGHT, HORIZON, WIDTH, blank, floorDepth, wave } from './stage.js';

const DEEP = ['ink0', 'ink1', 'blue0', 'cyan0', 'cyan1', 'cyan2', 'cyan3'];
const BRASS = ['green0', 'gold0', 'gold1', 'gold2'];
const ORANGE = ['orange0', 'orange1', 'orange2'];
const PINK = ['pink0', 'pink1', 'pink2'];
const YELLOW = ['gold1', 'gold2', 'gold3'];
const GREEN = ['green1', 'green2', 'green3'];
const VIOLET = ['violet1', 'violet2', 'violet3'];
const LAMPS = [-27, -15, 0, 15, 27].map((by) =>
  [CENTRE + by, 71 - Math.abs(by) / 5 - by / 7].map(Math.round),
);

function walls(/** @type {Pixels} */ picture) {
  picture.fill(
    strata(['ink1', 'blue0', 'cyan0'], (x, y) => {
      const isDamask =
        Math.abs(offsetFrom(x, 8)) + Math.abs(offsetFrom(y + (modulo(x + 4, 16) < 8 ? 6 : 0), 12)) < 2;
      return isDamask ? (y < 130 ? 1 : 0) : 0.5;
    }),
  );
  moulding(picture, 0, 24, WIDTH, [
    'cyan1',
    'cyan0',
    'cyan0',
    'ink1',
    'blue0',
    'blue0',
    'blue0',
    'cyan0',
    'ink0',
  ]);
  for (const x of range(0, WIDTH, 8)) picture.rect(x, 27, 4, 3, 'cyan0');
  moulding(picture, 0, 184, WIDTH, ['cyan1', 'cyan0', 'ink0']);
  for (const x of range(0, WIDTH, 16)) slab(picture, x + 1, 188, 14, 16, 'blue0');
}

/** The sea beyond the great window, where a whale goes by. */
function greatWindow(/** @type {Pixels} */ picture) {
  for (const [inset, colour] of ['ink0', 'cyan1', 'cyan0', 'cyan0', 'cyan0', 'cyan0', 'ink1'].entries()) {
    arch(picture, CENTRE, 26 + inset, 62 - inset, HORIZON, colour);
  }
  const sea = new Pixels(WIDTH, HEIGHT).fill(
    strata(DEEP.slice(1), (x, y) => 1 - Math.hypot((x - 104) / 260, (y - 26) / 165), 0.35),
  );
  const whale = new Pixels(WIDTH, HEIGHT);
  tube(whale, '96,111,9 114,111,11 140,112,6 160,105,2', ['ink0']);
  whale
    .polygon(corners('157,107 159,94 164,102 174,104 162,108'), 'ink0')
    .polygon(corners('108,118 118,118 126,130'), 'ink0');
  sea.fill((x, y) => whale.get(x, y) && (whale.get(x, y - 2) ? 'blue0' : 'cyan0'));
  sea.set(98, 111, 'cyan2').line(88, 114, 100, 115, 'cyan0');
  arch(picture, CENTRE, 33, 55, HORIZON, (x, y) => {
    const [right, up] = [x + 0.5 - CENTRE, 88 - y - 0.5];
    const out = Math.hypot(right, up);
    const isSpoke = Math.abs(offsetFrom(Math.atan2(up, right), Math.PI / 6)) * out < 0.7 && out > 22;
    const isBar =
      up > 0 ? isSpoke || Math.abs(out - 22) < 0.7 : up > -2 || Math.abs(Math.abs(right) - 22) < 0.6;
    return isBar ? 'ink1' : sea.get(x, y);
  });
}

/** The bandstand's scallop shell, dim enough to stand a foe before. */
function shell(/** @type {Pixels} */ picture) {
  const tones = ['ink1', 'ink1', 'blue0', 'blue1', 'cyan0', 'cyan1'];
  picture.rect(CENTRE - 70, 130, 140, HORIZON - 130, (x, y) => {
    const [right, up] = [x + 0.5 - CENTRE, HORIZON + 4 - y];
    const rib = offsetFrom(Math.atan2(right, up), Math.PI / 11) / (Math.PI / 22);
    const rim = 64 + 6 * Math.sqrt(1 - rib * rib) - Math.hypot(right, up);
    if (rim < 0) return null;
    if (rim < 1) return 'ink0';
    if (Math.abs(rib) > 0.88) return 'ink1';
    if (rim < 3) return rib < 0.3 ? 'cyan1' : 'cyan0';
    return strata(tones, () => 0.66 - rim / 130 - (rib > 0.3 ? 0.2 : 0))(x, y);
  });
}

function chandelier(/** @type {Pixels} */ picture) {
  const frame = new Pixels(WIDTH, 110);
  for (const y of range(0, 54, 4)) frame.rect(CENTRE - 1, y, 2, 3, 'gold0').set(CENTRE - 1, y, 'gold1');
  for (const [x, y] of LAMPS)
    tube(frame, `${CENTRE},78,1.3 ${(CENTRE + x * 3) / 4},${y + 13},1.3 ${x},${y + 4},1.3`, YELLOW);
  turned(frame, CENTRE, 52, '0,2 3,6 5,6 5,2 22,2 27,6 30,5 35,1', BRASS);
  picture.draw(frame.outlined('ink1'));
  for (const [x, y] of LAMPS) {
    picture
      .ellipse(x, y, 4.5, 4.5, 'ink1')
      .ellipse(x, y, 3.5, 3.5, 'gold3')
      .ellipse(x - 0.5, y - 0.5, 2.4, 2.4, 'slate5');
    for (const drop of [15, 18, 21]) picture.rect(x, y + drop, 1, 2, drop > 20 ? 'slate5' : 'cyan3');
  }
}

/** A theatre box, whose fish look towards the platform. */
function box(/** @type {Pixels[]} */ audience) {
  const picture = new Pixels(46, 62);
  arch(picture, 23, 0, 21, 46, 'gold0');
  arch(picture, 23, 2, 19, 46, (x, y) => {
    const drape = Math.abs(x - 22.5) - (y < 24 ? Math.sqrt(Math.max(0, y - 6)) * 3.8 : 16);
    if (drape < 0) return strata(['ink1', 'blue1', 'blue2'], () => (y - 4) / 36, 0.4)(x, y);
    return ['pink1', 'pink0', 'pink0', 'violet0'][Math.floor(drape) % 4];
  });
  [
    [14, 16],
    [4, 27],
    [23, 28],
  ].forEach(([x, y], seat) => picture.draw(audience[seat], x, y));
  turned(picture, 23, 42, '0,22 2,22 2,20 10,20 10,21 12,21 12,18 15,13 18,3', [
    'ink1',
    'blue0',
    'cyan0',
    'cyan1',
  ]);
  moulding(picture, 1, 41, 44, ['gold2', 'gold1', 'gold0']);
  for (const x of range(5, 42, 5)) picture.rect(x, 45, 2, 6, 'ink1');
  moulding(picture, 2, 52, 42, ['gold1']);
  return picture.outlined('ink0');
}

function boxes(/** @type {Pixels} */ picture) {
  const left = box([fish('puffer', YELLOW), fish('toff', PINK), fish('dame', ORANGE)]);
  const right = box([fish('dame', PINK), fish('puffer', ORANGE), fish('toff', GREEN)]).mirrored();
  for (const top of [52, 124]) centred(centred(picture, left, 40, top), right, 216, top);
}

function column(/** @type {Pixels} */ picture) {
  const pillar = new Pixels(32, 182);
  turned(
    pillar,
    16,
    1,
    '0,15 4,15 4,13 12,9 12,11 14,11 14,9 166,9 166,11 170,12 170,14 180,14',
    DEEP.slice(1, 5),
  );
  for (const x of [9, 13, 17, 21]) pillar.rect(x, 18, 1, 146, x < 15 ? 'cyan0' : 'ink1');
  centred(picture, pillar.outlined('ink0'), 0, 30);
}

/** Chequered marble under a net of rippling light, with a bank of sand where the reef grows. */
function floor(/** @type {Pixels} */ picture) {
  picture.rect(0, HORIZON, WIDTH, HEIGHT - HORIZON, (x, y) => {
    const [across, depth] = [(x + 0.5) / 32, floorDepth(y) / 30];
    const isPale = modulo(Math.floor(across + depth) + Math.floor(across - depth), 2) === 0;
    const isRipple = y < 280 && y % 5 === 0 && wave(x, 4, y * 0.9) > 0.7;
    return DEEP[(isPale ? 3 : 2) + (isRipple ? 1 : 0) - (y < HORIZON + 5 ? 1 : 0)];
  });
  picture.rect(-80, HORIZON - 8, 160, 56, (x, y) => {
    const inland =
      76 - (y - HORIZON) * 0.75 + 6 * Math.sin(y / 2.4) - Math.max(0, y - 234) ** 2 / 4 - Math.abs(x);
    const crest = HORIZON - 2 + 3 * wave(x, 4);
    if (y < crest || inland < -4) return null;
    if (inland < 0) return 'ink1';
    return y < crest + 1 ||
      (modulo(y + Math.round(1.4 * wave(x, 8, y >> 3)), 8) === 0 && wave(x, 6, y >> 3) > -0.3)
      ? 'cyan1'
      : 'cyan0';
  });
}

function die() {
  const cube = rounded(
    new Pixels(18, 19).polygon(corners('2,5 6,1 17,1 17,13 13,18 1,18 1,6'), 'ink0'),
    ['slate1', 'slate2', 'slate3', 'slate4'],
    1,
  );
  cube.polygon(corners('13,6 17,2 17,13 13,18'), 'slate1').polygon(corners('2,6 6,1 17,1 13,6'), 'slate4');
  for (const [x, y] of corners('3,8 9,8 6,11 3,14 9,14')) cube.rect(x, y, 2, 2, 'blue0');
  return cube.rect(8, 3, 3, 1, 'red2').rect(14, 7, 1, 2, 'ink1').rect(15, 11, 1, 2, 'ink1').outlined('ink1');
}

/** @type {(picture: Pixels, x: number, bottom: number, count: number, tones: string[]) => void} */
function chips(picture, x, bottom, count, [dark, base, bright]) {
  for (const level of range(0, count, 1)) {
    const [middle, y] = [x + (level % 3 === 1 ? 1 : 0), bottom - level * 2];
    picture.ellipse(middle, y + 1, 6, 2.5, (at) => (modulo(at + level * 2, 5) ? dark : 'slate3'));
    picture.ellipse(middle, y, 6, 2.2, base).rect(middle - 2, y - 1, 4, 1, bright);
  }
}

function reef(/** @type {Pixels} */ picture) {
  for (const [x, height] of corners('-13,56 12,72')) kelp(picture, x, 210, height, ['green0', 'green1']);
  centred(picture, staghorn(11, ['violet0', 'violet1', 'violet2']), 58, 172);
  centred(picture, staghorn(2, PINK), 26, 180);
  centred(picture, staghorn(7, ORANGE), 232, 178);

  centred(picture, sponges(['gold0', ...YELLOW]), 46, 198);
  centred(picture, sponges(['violet0', ...VIOLET]), 2, 200);

  centred(picture, sponges([...PINK, 'pink3']).mirrored(), 204, 190);
  centred(picture, die(), 214, 208);
  chips(picture, 36, 235, 5, ['red1', 'red2', 'red3']);
  chips(picture, 24, 239, 3, GREEN);
}

export function water() {
  const picture = blank();
  walls(picture);
  greatWindow(picture);
  shell(picture);
  column(picture);
  floor(picture);
  for (const [left, width, bottom] of corners('44,11,200 156,16,200')) {
    const shaft = wash(picture, DEEP, (_, y) => Math.min(1, (bottom - y) / 110), 0.5);
    picture.polygon(
      [
        [left, 0],
        [left + width, 0],
        [left + width * 1.6 + bottom / 4, bottom],
        [left + bottom / 4, bottom],
      ],
      shaft,
    );
  }

  boxes(picture);
  chandelier(picture);
  reef(picture);
  vignette(picture, DEEP);
  platform(picture, ['blue1', 'blue3', 'cyan2', 'cyan3', 'slate5'], (out, turn, x, y) => {
    if (Math.abs(out - 0.68) < 0.035) return 'gold0';
    if (out > 0.68) return Math.floor(turn * 24) % 2 ? 'red1' : 'ink1';
    return strata(['green1', 'green0', 'ink1'], () => out * 0.95)(x, y);
  });
  return picture;
}

/** Strings of bubbles, and glints on the chandelier. */
export function bubbles(/** @type {number} */ frame) {
  const [picture, random] = [blank(), seeded(5)];
  for (const [column, bottom] of corners('66,190 14,170 188,200 243,150 78,110 180,96 4,262 206,268')) {
    for (const step of range(0, 4, 1)) {
      const [x, y] = [column + Math.round(random() * 6) - 3 + frame, bottom - step * 12 - frame * 5];
      if (step < 2) picture.rect(x, y, step + 1, step + 1, 'cyan2');
      else ring(picture, x, y, step, step, (atX, atY) => (atX + atY < x + y - 2 ? 'cyan3' : 'cyan2'));
    }
  }
  LAMPS.forEach(([x, y], lamp) => lamp % 2 === frame && sparkle(picture, x, y + 22, 2, 'cyan3'));
  return picture;
}
