// The Spirit world: a moonlit graveyard of trophies, where the old crowds still come to watch.
import { Pixels, seeded } from '../../../lib/pixels.js';
import { bands, centred, gradient, modulo, range, sparkle } from '../../../lib/scenery.js';
import { cells } from './cells.js';
import { halo, vignette, wash } from './lighting.js';
import { MARBLE, TARNISH, cup, headstone, mausoleum, victory } from './monuments.js';
import { platform } from './platform.js';
import { corners, rounded, tube } from './solids.js';
import { CENTRE, HEIGHT, HORIZON, WIDTH, blank, floorDepth, fromCentre, wave } from './stage.js';

const NIGHT = ['ink0', 'ink1', 'ink2', 'violet0', 'violet1', 'violet2', 'violet3'];
const SKY = ['ink0', 'ink1', 'violet0', 'violet1', 'violet2'];
const MIST = ['ink0', 'ink1', 'ink2', 'slate0', 'slate1', 'slate2', 'slate3'];
const LAMPLIGHT = ['ink0', 'ink1', 'violet0', 'pink0', 'pink1', 'orange2'];
const LANTERNS = corners('38,104 62,140 196,136 222,92 190,44 52,52 240,146 16,142');
const CANDLES = corners('42,236 47,239 20,249 210,240 216,237 238,255');

const LANTERN = Pixels.fromGrid(
  '...kkk... .1233321. 123444321 112333211 234555432 234555432 122444221 123444321 .1222221. ...kkk... ....1.... ....2.... ....1....',
  { k: 'skin0', 1: 'red2', 2: 'orange1', 3: 'orange2', 4: 'gold3', 5: 'gold4' },
);

const GHOSTS = [
  '....3333..... ..33333322... .3333333222.. .333k33k322.. .333k33k222.. .3333322222.. 33333kk22221. 32.32kk221.1. ...2222221... ..22222211... ..2212211.... .21.121.1.... .1..1........',
  '3...3333...2. 33.333332.22. 3333333322221 .33kk33kk221. .3333332222.. .333kkkk222.. .3332kk2221.. ..32222221... ..22222211... ..2222211.... ...22111..... ....1211..... ......111....',
  '....kkkk..... ....kkkk..... ..kkkkkkkk... ..33333322... .333k33k222.. .333k33k222.. .3333322221.. .3332kk2221.. .3323222121.. ..22222211... ..2222211.... .22121.1..... 11..1........',
];

function sky(/** @type {Pixels} */ picture) {
  picture.fill(bands(SKY, (x, y) => Math.max(y / 250, 1.2 - Math.hypot(x - 120, y - 74) / 100)));
  const random = seeded(8);
  for (let star = 0; star < 46; star++)
    picture.set(random() * WIDTH, 12 + random() * 130, star % 3 ? 'violet2' : 'violet4');
  const moon = bands(['violet3', 'violet4', 'slate5'], (x, y) => 1.45 - Math.hypot(x - 106, y - 58) / 48);
  picture.ellipse(120, 72, 43, 43, moon);
  for (const [x, y, radius] of corners('98,52,6 90,84,4 136,42,5 110,38,3 150,92,6 102,100,5 86,68,2')) {
    picture
      .ellipse(x, y, radius, radius * 0.85, 'violet3')
      .ellipse(x + 1, y + 1, radius - 0.5, radius * 0.85 - 0.5, 'violet4');
  }
  for (const [x, y, length] of corners('62,98,40 186,66,36 200,112,34 44,36,26')) {
    const cloud = new Pixels(100, 20).ellipse(50, 13, length, 2.5, 'ink0');
    for (const [by, rise] of corners('-0.4,4 0,7 0.35,5'))
      cloud.ellipse(50 + by * length, 13 - rise / 2, rise * 1.9, rise * 0.7, 'ink0');
    centred(picture, rounded(cloud, ['ink2', 'violet0', 'violet0', 'violet1', 'violet3'], 2), x, y - 13);
  }
}

/** Two ridges, whose skylines are pricked with far-off cups and stones. */
function hills(/** @type {Pixels} */ picture) {
  /** @type {[(x: number) => number, string[], number][]} */
  const ridges = [
    [(x) => 152 + 6 * wave(x, 2, 1) + 2 * wave(x, 5), ['ink2', 'ink2', 'violet0'], 11],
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
    const slope = bands(tones, (x, y) => (y - skyline(x)) / 44);
    picture.rect(0, 120, WIDTH, HORIZON - 120, (x, y) => (y >= skyline(x) ? slope(x, y) : null));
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
    {
      tones: ['ink2', 'blue1', 'blue2'],
      places: '14,160 28,164 42,158 56,166 72,168 184,168 200,164 214,158 228,164 243,160',
    },
    {
      tones: ['cyan0', 'cyan1', 'cyan2'],
      places: '19,174 50,175 64,180 80,182 176,182 192,179 206,174 237,175',
    },
  ];
  for (const { tones, places } of rows) {
    corners(places).forEach(([x, y], seat) => {
      const ghost = Pixels.fromGrid(GHOSTS[seat % 3], { k: 'ink0', 1: tones[0], 2: tones[1], 3: tones[2] });
      centred(picture, x < CENTRE ? ghost : ghost.mirrored(), x, y);
    });
  }
}

/** The dead tree, which straddles the seam. */
function tree(/** @type {Pixels} */ picture) {
  const shape = new Pixels(150, 180);
  const limbs = [
    '75,176,11 77,150,7 72,115,7 77,80,5 71,48,3 78,22,1.6 74,6,0.7',
    '73,112,4 94,92,3 108,66,2 128,56,1.3 140,60,0.7',
    '76,92,4 56,74,3 44,48,2 24,38,1.2 12,42,0.7',
    '106,70,1.6 104,48,1.2 114,32,0.7',
    '47,54,1.5 52,34,1.1 44,18,0.7',
    '72,54,2 90,38,1.3 94,20,0.7',
    '74,126,3 56,108,2 38,102,1.2 28,92,0.7',
    '96,90,1.6 112,90,1.1 124,82,0.7',
    '72,168,5 60,176,3 50,178,1',
    '80,168,5 90,176,3 102,178,1',
  ];
  for (const limb of limbs) tube(shape, limb, ['ink0']);
  const bark = rounded(shape, ['ink0', 'ink0', 'ink1', 'ink2', 'slate0'], 3);
  bark.ellipse(76, 138, 3, 5, 'ink0').set(74, 137, 'gold3').set(77, 137, 'gold3');
  centred(picture, bark, 0, 34);
}

/** Old paving, sunk in turf. */
function ground(/** @type {Pixels} */ picture) {
  const paving = cells(16, 13, 6);
  /** @type {(x: number, y: number) => number} */
  const flag = (x, y) => {
    const { id, shade, right } = paving(x, floorDepth(y));
    return Math.abs(fromCentre(x - right * 16)) < 36 + shade * 62 ? id : -1;
  };
  const turf = bands(
    ['ink1', 'blue0', 'cyan0'],
    (x, y) => 0.42 + 0.2 * wave(x, 3, floorDepth(y) / 9) + 0.1 * wave(x, 7, y / 3),
  );
  picture.rect(0, HORIZON, WIDTH, HEIGHT - HORIZON, (x, y) => {
    const id = flag(x, y);
    if (id < 0) return turf(x, y);
    if (flag(x + 1, y) !== id || flag(x, y + 1) !== id || flag(x, y + 2) !== id) return 'ink1';
    return flag(x, y - 1) !== id || id % 5 === 0 ? 'slate0' : 'ink2';
  });
  const [tuft, random] = [Pixels.fromGrid('..b.. b.a.b a.a.a .aaa.', { a: 'cyan0', b: 'cyan1' }), seeded(2)];
  for (let count = 0; count < 40; count++)
    picture.draw(tuft, Math.floor(random() * 110) - 58, HORIZON + Math.floor(random() * 95));
}

/** @type {(picture: Pixels, row: number, depth: number) => void} */
function mist(picture, row, depth) {
  const thickness = wash(picture, MIST, (x, y) =>
    Math.max(0, 1.3 - Math.abs(y - row - 3 * wave(x, 4, row)) / depth),
  );
  picture.rect(0, row - depth * 2, WIDTH, depth * 4, thickness);
}

export function spirit() {
  const picture = blank();
  sky(picture);
  hills(picture);
  centred(picture, mausoleum(), CENTRE, 46);
  ground(picture);
  mist(picture, 201, 9);
  crowd(picture);
  railings(picture);
  tree(picture);
  centred(picture, headstone('blue3'), 58, 192);
  centred(picture, headstone('red2'), 198, 191);
  centred(picture, cup(TARNISH), 34, 178);
  centred(picture, victory(MARBLE), 223, 178);
  centred(picture, headstone('green2'), 250, 214);
  for (const [x, y] of LANTERNS) {
    halo(picture, LAMPLIGHT, [x + 0.5, y, 13, 13], 2.2);
    centred(picture, LANTERN, x, y - 5);
  }
  for (const [x, y] of CANDLES) halo(picture, LAMPLIGHT, [x, y + 4, 9, 4], 1.5);
  for (const [x, y] of CANDLES)
    picture.rect(x, y, 2, 5, gradient(['skin8', 'rose1'], y, y + 6)).rect(x, y - 3, 1, 2, 'gold3');
  vignette(picture, NIGHT.slice(0, 3).concat('slate0', 'violet2'));
  platform(picture, ['violet0', 'violet1', 'violet2', 'violet3', 'violet4'], (out, turn, x, y) => {
    if (Math.abs(out - 0.68) < 0.035) return 'violet1';
    if (out > 0.68) return Math.abs(out - 0.84) < 0.05 && modulo(turn * 20, 1) < 0.45 ? 'cyan1' : 'ink1';
    return bands(['slate0', 'ink2', 'ink1'], () => out * 1.1)(x, y);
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
