// The Spirit world: a moonlit graveyard of trophies, where the old crowds still come to watch.
import { Pixels, seeded } from '../../../lib/pixels.js';
import { arch, centred, gradient, modulo, range, sparkle } from '../../../lib/scenery.js';
import { cells } from './cells.js';
import { ghost } from './ghosts.js';
import { halo, strata, vignette, wash } from './lighting.js';
import { MARBLE, TARNISH, cup, headstone, mausoleum, victory } from './monuments.js';
import { platform } from './platform.js';
import { corners, rounded, tube } from './solids.js';
import { CENTRE, HEIGHT, HORIZON, WIDTH, blank, floorDepth, fromCentre, wave } from './stage.js';

const NIGHT = ['ink0', 'ink1', 'blue0', 'violet1', 'violet2'];
const SKY = ['ink0', 'ink1', 'violet0', 'violet1', 'violet2'];
const MIST = ['ink0', 'ink1', 'ink2', 'slate0', 'slate1', 'slate2', 'slate3'];
const LAMPLIGHT = ['ink0', 'ink1', 'violet0', 'pink0', 'pink1', 'orange2'];
const LANTERNS = corners('36,112 64,140 194,140 218,104 196,46 52,58 234,140');
const CANDLES = corners('42,236 47,239 20,249 210,240 216,237 238,255');

const LANTERN = Pixels.fromGrid(
  '...kkk... .1233321. 123444321 112333211 234555432 234555432 122444221 123444321 .1222221. ...kkk... ....1.... ....2.... ....1....',
  { k: 'skin0', 1: 'red2', 2: 'orange1', 3: 'orange2', 4: 'gold3', 5: 'gold4' },
);

function sky(/** @type {Pixels} */ picture) {
  picture.fill(strata(SKY, (x, y) => Math.max(y / 190, 1.2 - Math.hypot(x - 120, y - 74) / 100), 0.22));
  const random = seeded(8);
  for (let star = 0; star < 30; star++)
    picture.set(random() * WIDTH, 12 + random() * 130, star % 3 ? 'violet2' : 'violet4');
  const moon = strata(['violet3', 'violet4', 'slate5'], (x, y) => 1.45 - Math.hypot(x - 106, y - 58) / 48);
  picture.ellipse(120, 72, 43, 43, moon);
  for (const [x, y, radius] of corners('98,52,6 90,84,4 136,42,5 110,38,3 150,92,6 102,100,5 86,68,2')) {
    picture
      .ellipse(x, y, radius, radius * 0.85, 'violet3')
      .ellipse(x + 1, y + 1, radius - 0.5, radius * 0.85 - 0.5, 'violet4');
  }
  for (const [x, y, length] of corners('166,110,30 72,38,26')) {
    const cloud = new Pixels(100, 20).ellipse(50, 13, length, 2.5, 'ink0');
    for (const [by, rise] of corners('-0.4,4 0,7 0.35,5'))
      cloud.ellipse(50 + by * length, 13 - rise / 2, rise * 1.9, rise * 0.7, 'ink0');
    centred(picture, rounded(cloud, ['violet1', 'violet1', 'violet2', 'violet3'], 2), x, y - 13);
  }
}

/** Two ridges, whose skylines are pricked with far-off cups and stones. */
function hills(/** @type {Pixels} */ picture) {
  /** @type {[(x: number) => number, string[], number][]} */
  const ridges = [
    [(x) => 150 + 5 * wave(x, 2, 1) + 2 * wave(x, 6), ['violet0', 'violet0', 'ink2'], 16],
    [(x) => 174 - 30 * Math.exp(-((fromCentre(x) / 52) ** 2)) + 2 * wave(x, 6), ['ink1', 'ink1', 'ink2'], 17],
  ];
  for (const [skyline, tones, spacing] of ridges) {
    const graves = [
      '#.###.# ####### .#####. ..###.. ...#... ...#... ..###.. .#####. .#####.',
      '.##. #### #### #### #### ####',
      '.#. .#. ### ### ### ### ### ### ###',
    ].map((grid) => Pixels.fromGrid(grid, { '#': tones[0] }));
    range(4, WIDTH, spacing).forEach((x, at) =>
      centred(picture, graves[at % 3], x, Math.round(skyline(x)) + 2 - graves[at % 3].height),
    );
    const slope = strata(tones, (_, y) => (y - 150) / 44, 0.4);
    picture.rect(0, 120, WIDTH, HORIZON - 120, (x, y) => (y >= skyline(x) ? slope(x, y) : null));
  }
}

/** The stair up to the mausoleum, and the graves beside it. */
function stair(/** @type {Pixels} */ picture) {
  for (const y of range(151, 192, 4)) {
    const half = 8 + (y - 151) / 2;
    picture.rect(CENTRE - half, y, half * 2, 2, 'ink2').rect(CENTRE - half, y + 2, half * 2, 1, 'ink0');
  }
  for (const [x, y] of corners('106,156 94,165 100,176 150,157 162,164 157,177')) {
    arch(picture, x + 1, y, 3, y + 8, 'ink0');
    arch(picture, x, y, 3, y + 7, 'ink2');
  }
}

/** Long grass, black against the foot of the picture. */
function verge(/** @type {Pixels} */ picture) {
  for (const left of range(0, WIDTH, 32)) {
    for (const [x, height, lean] of corners('2,16,-4 7,24,2 13,13,5 20,19,-3 26,11,3')) {
      picture.polygon(
        [
          [left + x - 3, HEIGHT],
          [left + x + lean, HEIGHT - height],
          [left + x + 3, HEIGHT],
        ],
        'ink0',
      );
    }
  }
}

function railings(/** @type {Pixels} */ picture) {
  for (const x of range(0, WIDTH, 1).filter((at) => Math.abs(fromCentre(at)) > 30)) {
    picture.set(x, 190, 'ink0').set(x, 200, 'ink0');
    if (x % 4 === 0) picture.rect(x, 184, 1, HORIZON - 184, 'ink0').rect(x - 1, 186, 3, 1, 'ink0');
  }
}

function crowd(/** @type {Pixels} */ picture) {
  const rows = [
    { tones: ['blue1', 'blue2', 'blue3'], top: 154, columns: [20, 38, 56] },
    { tones: ['cyan1', 'cyan2', 'cyan3'], top: 166, columns: [17, 51, 69] },
  ];
  rows.forEach(({ tones, top, columns }, row) =>
    columns.forEach((x, seat) => {
      centred(picture, ghost((seat + row) % 3, tones), x, top + seat * 3);
      centred(picture, ghost((seat + row + 1) % 3, tones).mirrored(), WIDTH - x, top + seat * 3);
    }),
  );
}

/** The dead tree, which straddles the seam. */
function tree(/** @type {Pixels} */ picture) {
  const shape = new Pixels(150, 180);
  const limbs = [
    '75,176,11 77,150,7 72,115,7 77,80,5 71,48,3 78,22,1.6 74,6,0.7',
    '73,112,4 94,92,3 108,66,2 128,56,1.3 140,60,0.7',
    '76,92,4 56,74,3 44,48,2 24,38,1.2 12,42,0.7',
    '106,70,1.6 104,48,1.2 114,32,0.7',
    '72,54,2 90,38,1.3 94,20,0.7',
    '74,126,3 56,108,2 38,102,1.2 28,92,0.7',
    '96,90,1.6 112,90,1.1 124,82,0.7',
    '72,168,5 60,176,3 50,178,1',
    '80,168,5 90,176,3 102,178,1',
  ];
  for (const limb of limbs) tube(shape, limb, ['ink0']);
  const bark = rounded(shape, ['ink0', 'ink0', 'ink2'], 2);
  bark.ellipse(76, 138, 3, 5, 'ink0').set(74, 137, 'gold3').set(77, 137, 'gold3');
  centred(picture, bark, 0, 34);
}

/** Old paving, sunk in turf. */
function ground(/** @type {Pixels} */ picture) {
  const paving = cells(16, 13, 6);
  /** @type {(x: number, y: number) => number} */
  const flag = (x, y) => {
    const { id, shade, right } = paving(x, floorDepth(y));
    return Math.abs(fromCentre(x - right * 16)) < 26 + shade * 26 ? id : -1;
  };
  /** @type {(x: number, y: number) => boolean} */
  const isBlade = (x, y) => y % 8 < 2 && [0, 2, 4, 17, 19].includes((x + (y >> 3) ** 2 * 5) % 32);
  const turf = strata(
    ['ink1', 'blue0', 'cyan0'],
    (x, y) => 0.8 - (y - HORIZON) / 230 + 0.05 * wave(x, 4, y / 3),
    0.3,
  );
  picture.rect(0, HORIZON, WIDTH, HEIGHT - HORIZON, (x, y) => {
    const id = flag(x, y);
    if (id < 0) return isBlade(x, y) ? 'cyan0' : turf(x, y);
    if (flag(x + 1, y) !== id || flag(x, y + 1) !== id || flag(x, y + 2) !== id) return 'ink1';
    return y < 290 && flag(x, y - 1) !== id ? 'slate0' : 'ink2';
  });
  const [tuft, random] = [Pixels.fromGrid('..b.. b.a.b a.a.a .aaa.', { a: 'cyan0', b: 'cyan1' }), seeded(2)];
  for (let count = 0; count < 22; count++)
    picture.draw(tuft, Math.floor(random() * 110) - 58, HORIZON + Math.floor(random() * 84));
}

/** @type {(picture: Pixels, row: number, depth: number) => void} */
function mist(picture, row, depth) {
  const thickness = wash(
    picture,
    MIST,
    (x, y) => Math.max(0, 1.1 - Math.abs(y - row - 2 * wave(x, 4, row)) / depth),
    0.5,
  );
  picture.rect(0, row - depth * 2, WIDTH, depth * 4, thickness);
}

export function spirit() {
  const picture = blank();
  sky(picture);
  hills(picture);
  centred(picture, mausoleum(), CENTRE, 46);
  stair(picture);
  ground(picture);
  mist(picture, 201, 9);
  railings(picture);
  crowd(picture);
  tree(picture);
  centred(picture, headstone('blue3'), 58, 192);
  centred(picture, headstone('red2'), 198, 191);
  centred(picture, cup(TARNISH), 34, 182);
  centred(picture, victory(MARBLE), 223, 182);
  centred(picture, headstone('green2'), 250, 214);
  for (const [x, y] of LANTERNS) {
    halo(picture, SKY, [x + 0.5, y, 20, 20], 1.2);
    picture.ellipse(x + 0.5, y, 7, 7, 'pink0');
    centred(picture, LANTERN, x, y - 5);
  }
  for (const [x, y] of CANDLES) halo(picture, LAMPLIGHT, [x, y + 4, 9, 4], 1.5);
  for (const [x, y] of CANDLES)
    picture.rect(x, y, 2, 5, gradient(['skin8', 'rose1'], y, y + 6)).rect(x, y - 3, 1, 2, 'gold3');
  verge(picture);
  vignette(picture, NIGHT);
  platform(picture, ['violet0', 'violet1', 'violet2', 'violet3', 'violet4'], (out, turn, x, y) => {
    if (Math.abs(out - 0.68) < 0.035) return 'violet1';
    if (out > 0.68) return Math.abs(out - 0.84) < 0.05 && modulo(turn * 20, 1) < 0.45 ? 'cyan1' : 'ink1';
    return strata(['slate0', 'ink2', 'ink1'], () => out * 1.1)(x, y);
  });
  return picture;
}

/** The flicker of lanterns and candles, and drifting wisps. */
export function flicker(/** @type {number} */ frame) {
  const picture = blank();
  LANTERNS.forEach(
    ([x, y], at) =>
      at % 2 === frame && picture.ellipse(x + 0.5, y, 2.5, 3, 'gold4').rect(x, y - 1, 1, 3, 'slate5'),
  );
  CANDLES.forEach(
    ([x, y], at) => at % 2 === frame && picture.rect(x, y - 4, 2, 3, 'orange2').rect(x, y - 3, 1, 2, 'gold4'),
  );
  corners('76,150 180,152 26,126 232,122 12,228 200,226 54,252 226,262').forEach(([x, y], at) => {
    const top = y - ((at + frame) % 2) * 2;
    picture
      .rect(x, top, 2, 2, 'cyan3')
      .set(x + frame, top - 1, 'cyan2')
      .set(x + 1 - frame, top - 3, 'cyan1');
  });
  corners('24,22 176,24 226,40 70,18').forEach(
    ([x, y], at) => at % 2 === frame && sparkle(picture, x, y, 1, 'violet3'),
  );
  return picture;
}
