// The way in: a basement door in a wet back street behind the stadium.
import { Pixels, seeded } from '../../../lib/pixels.js';
import { centred, gradient, modulo, moulding, range, ring, slab } from '../../../lib/scenery.js';
import { PAVEMENT, SIGN, basement, neonSign } from './entrance.js';
import { halo, strata, vignette, wash } from './lighting.js';
import { corners, turned } from './solids.js';
import { CENTRE, HEIGHT, WIDTH, blank, fromCentre, wave } from './stage.js';

const NIGHT = ['ink0', 'ink1', 'blue0', 'blue1', 'blue2', 'blue3', 'blue4', 'blue5'];
const NEON = ['ink0', 'ink1', 'violet0', 'pink0'];
const STEEL = ['ink0', 'ink2', 'slate0', 'slate1'];
const [ROOF, KERB] = [92, 246];

const CAT = Pixels.fromGrid(
  `......l...l
   ......ol.lo
   ......ooool
   ......okoko
   .l....oowwl
   o....dooow.
   o...dooowl.
   d..ddooowl.
   d..dodoool.
   .ddddoowow.`,
  { d: 'orange0', o: 'orange1', l: 'orange2', w: 'skin8', k: 'ink0' },
);

/** Rock, paper and scissors as the bills print them: a stone, a sheet and shears. */
const EMBLEMS = [
  '.......... ...####... ..######.. .#######+. .######++. #######+++ #####+++++ .++++++++. ..........',
  '.#####+... .#####++.. .#####+++. .#++++###. .########. .#++++++#. .########. .#++++++#. .########.',
  '.#......#. .##....##. ..##..##.. ...####... ....##.... .###++###. #..#..#..# #..#..#..# .##....##.',
].map((grid) => Pixels.fromGrid(grid, { '#': 'wood4', '+': 'wood2' }));

/** The stadium's bowl and floodlights, over the roofs. */
function stadium(/** @type {Pixels} */ picture) {
  picture.fill(strata(NIGHT.slice(0, 5), (x, y) => y / 80 + 0.05 * wave(x, 4, y / 3), 0.3));
  for (const x of [66, 190]) {
    halo(picture, NIGHT, [x, 38, 28, 16], 4);
    picture.rect(x - 1, 40, 2, 30, 'ink1').rect(x - 9, 31, 17, 9, 'ink1');
    for (const by of range(-8, 8, 4))
      picture.rect(x + by, 32, 3, 3, 'slate5').rect(x + by, 36, 3, 3, 'blue5');
  }
  picture.rect(0, 40, WIDTH, ROOF - 40, (x, y) => {
    const down = y - Math.round(50 + (fromCentre(x) / 24) ** 2);
    if (down < 0) return null;
    if (down < 4) return ['blue5', 'blue3', 'blue1', 'ink1'][down];
    if (down < 13) return modulo(x + down, 16) === 4 || modulo(x - down, 16) === 12 ? 'blue2' : 'blue0';
    if (down < 16) return down === 14 && x % 4 < 2 ? 'gold2' : 'ink1';
    return x % 16 < 3 ? 'blue1' : down > 19 && down < 27 && x % 16 > 5 && x % 16 < 13 ? 'blue2' : 'blue0';
  });
  for (const [x, width, height] of corners('14,12,16 30,7,10 170,20,9 226,9,18')) {
    picture.rect(x, ROOF - height, width, height, 'ink0').rect(x - 1, ROOF - height, width + 2, 1, 'blue2');
  }
}

function brickwork(/** @type {Pixels} */ picture) {
  picture.rect(0, ROOF, WIDTH, PAVEMENT - ROOF, (x, y) => {
    const course = y >> 2;
    const along = x + (course % 2) * 4;
    const [middleX, middleY] = [x - (along % 8) + 4, course * 4 + 2];
    const neon = Math.max(0, 3.3 - Math.hypot(middleX - CENTRE, (middleY - SIGN) * 1.15) / 23);
    const isPale = ((along >> 3) + course * 3 + (course >> 2)) % 8 === 0;
    if (y % 4 === 3 || along % 8 === 7) return NEON[Math.floor(neon * 0.7)];
    const tone = Math.min(3, 1 + Math.floor(neon + (course % 2) * 0.25 + (isPale ? 0.6 : 0)));
    if (neon > 1.9 && y % 4 === (y < SIGN ? 2 : 0) && isPale) return 'pink1';
    return tone === 1 && isPale ? 'ink2' : NEON[tone];
  });
  moulding(picture, 0, ROOF, WIDTH, ['blue3', 'slate0', 'ink2', 'ink2', 'ink0', 'ink0']);
  for (const x of range(0, WIDTH, 16)) slab(picture, x, PAVEMENT - 9, 16, 9, 'ink2');
}

/** @type {(picture: Pixels, x: number, top: number, isLit: boolean) => void} */
function sash(picture, x, top, isLit) {
  picture.rect(x - 10, top - 1, 20, 26, 'ink0');
  picture.rect(
    x - 8,
    top + 1,
    16,
    22,
    gradient(isLit ? ['gold1', 'gold2', 'orange2'] : ['blue1', 'blue0', 'ink1'], top, top + 24),
  );
  if (isLit) for (const y of range(top + 2, top + 11, 2)) picture.rect(x - 8, y, 16, 1, 'gold0');
  else picture.line(x - 6, top + 9, x + 1, top + 2, 'blue2');
  picture.rect(x - 8, top + 12, 16, 1, 'ink0').rect(x - 1, top + 12, 1, 11, 'ink0');
  slab(picture, x - 12, top + 24, 24, 3, 'slate0');
  slab(picture, x - 11, top - 4, 22, 3, 'ink2');
}

function fireEscape(/** @type {Pixels} */ picture) {
  for (const x of range(20, 73, 4)) picture.rect(x, 126, 1, 12, 'slate0');
  moulding(picture, 19, 125, 55, ['slate1', 'ink0']);
  moulding(picture, 18, 138, 57, ['slate1', 'slate0', 'ink0', 'ink0']);
  picture.line(70, 141, 60, 151, 'slate0');
  for (const x of [24, 32]) picture.rect(x, 140, 1, 38, 'slate1').rect(x + 1, 142, 1, 37, 'ink0');
  for (const y of range(144, 178, 4)) picture.rect(25, y, 7, 1, 'slate0');
}

/** Old bills for fights, torn at a corner. */
function posters(/** @type {Pixels} */ picture) {
  corners('78,170 166,162 185,168').forEach(([x, y], at) => {
    const sheet = corners('0,0 16,0 16,17 11,22 0,22').map(([right, down]) => [x + right, y + down]);
    picture.polygon(sheet, ['cyan0', 'slate0', 'red1'][at]).draw(EMBLEMS[at], x + 3, y + 6);
    picture.rect(x + 2, y + 2, 12, 2, 'wood3').rect(x + 2, y + 18, 8, 1, 'wood3');
  });
}

/** Flagstones, a kerb, and a cobbled road. */
function street(/** @type {Pixels} */ picture) {
  picture.rect(0, PAVEMENT, WIDTH, KERB - PAVEMENT, 'ink2');
  [
    [0, 5],
    [5, 7],
    [12, 8],
    [20, 10],
  ].forEach(([down, depth], course) => {
    picture.rect(0, PAVEMENT + down, WIDTH, 1, course ? 'ink1' : 'ink0');
    for (const x of range((course % 2) * 16, WIDTH, 32)) {
      picture.rect(x, PAVEMENT + down, 1, depth, 'ink1').rect(x + 2, PAVEMENT + down + 1, 12, 1, 'slate0');
    }
  });
  moulding(picture, 0, KERB, WIDTH, ['slate1', 'slate0', 'ink2', 'ink2', 'ink0', 'ink0']);
  picture.rect(0, KERB + 6, WIDTH, HEIGHT, 'ink0');
  range(KERB + 6, HEIGHT, 6).forEach((y, course) => {
    for (const x of range((course % 2) * 8, WIDTH, 16))
      picture.rect(x + 1, y + 1, 14, 4, 'ink1').rect(x + 2, y, 12, 1, 'ink2');
  });
}

function clutter(/** @type {Pixels} */ picture) {
  turned(picture, 244, ROOF + 2, '0,5 5,5 8,2 118,2 118,3 124,3', STEEL);
  for (const y of range(116, 210, 30)) slab(picture, 240, y, 8, 3, 'slate0');
  const skip = new Pixels(46, 32);
  slab(skip, 3, 8, 40, 19, 'green0');
  for (const x of range(8, 40, 7)) skip.rect(x, 11, 1, 13, 'green1').rect(x + 1, 11, 1, 13, 'ink1');
  skip.polygon(corners('5,1 41,1 45,7 1,7'), gradient(['slate0', 'ink2'], 1, 7));
  moulding(skip, 1, 6, 44, ['slate1', 'ink1', 'ink0']);
  skip.rect(42, 9, 1, 17, 'pink0').rect(7, 27, 4, 4, 'slate0').rect(35, 27, 4, 4, 'slate0');
  picture.ellipse(56, 226, 26, 3, 'ink1');
  centred(picture, skip.outlined('ink0'), 56, 195);
  picture.draw(CAT, 52, 188);
  for (const [x, y] of corners('206,199 190,204')) {
    const bin = turned(new Pixels(20, 26), 10, 1, '0,2 2,2 2,6 4,9 6,9 6,8 24,7', STEEL);
    for (const rib of [5, 8, 11, 14]) bin.rect(rib, 10, 1, 12, 'ink2');
    centred(picture, bin.rect(2, 8, 1, 12, 'pink0').outlined('ink0'), x, y);
  }
  halo(picture, NIGHT, [6, 222, 30, 7], 3);
  picture.polygon(
    corners('2,160 10,160 30,216 -18,216'),
    wash(picture, NIGHT, (_, y) => (y < 184 ? 2 : 1)),
  );
  turned(picture, 6, 152, '0,1 5,7 7,7', STEEL).rect(2, 159, 8, 2, 'blue5').rect(4, 159, 4, 3, 'slate5');
}

/** Puddles, which mirror the wall in ripples. */
function puddles(/** @type {Pixels} */ picture) {
  const pools = new Pixels(WIDTH, HEIGHT);
  for (const [x, y, radiusX, radiusY] of corners(
    '128,270,44,15 100,280,34,8 160,262,32,6 38,238,20,3 214,236,22,4 30,272,22,5 226,284,20,5',
  )) {
    pools.ellipse(x, y, radiusX, radiusY, 'ink0');
  }
  picture.fill((x, y) => {
    if (!pools.get(x, y)) return null;
    if (!pools.get(x, y + 1)) return 'blue2';
    if (!pools.get(x, y - 1)) return 'ink0';
    const out = Math.hypot(x - CENTRE + [0, 2, 0, -2][y % 4], (y - 269) * 1.5);
    if (out < 30)
      return Math.abs(out - 14) < 2.5 ? (y % 2 ? 'pink2' : 'pink1') : out < 22 && y % 2 ? 'pink0' : 'violet0';
    return y % 3 ? 'blue0' : 'blue1';
  });
}

function rain(/** @type {Pixels} */ picture) {
  const random = seeded(4);
  for (let drop = 0; drop < 90; drop++) {
    const [x, y] = [Math.floor(random() * WIDTH), 36 + Math.floor(random() * 260)];
    picture
      .rect(x, y, 1, 4, drop % 3 ? 'blue2' : 'blue3')
      .rect(x - 1, y + 4, 1, 3, drop % 3 ? 'blue3' : 'blue4');
  }
  for (const [x, y] of corners('96,279 168,263 212,236 34,272 150,277 226,284'))
    ring(picture, x, y, 5, 2, 'blue3');
}

export function alley() {
  const picture = blank();
  stadium(picture);
  brickwork(picture);
  street(picture);

  sash(picture, 48, 108, true);
  sash(picture, 208, 112, false);

  fireEscape(picture);
  posters(picture);
  basement(picture);
  clutter(picture);
  vignette(picture, ['ink0', 'ink1', 'ink2', 'blue1', 'blue2', 'blue3']);
  puddles(picture);
  rain(picture);
  neonSign(picture);
  return picture;
}
