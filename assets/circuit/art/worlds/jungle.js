// The Jungle world: an overgrown temple in a sunlit clearing.
import { Pixels } from '../../../lib/pixels.js';
import { centred, modulo, range } from '../../../lib/scenery.js';
import { cells } from './cells.js';
import { cloud } from './clouds.js';
import { BLOOM, TOUCAN, leaf, vine } from './foliage.js';
import { strata, vignette, wash } from './lighting.js';
import { platform } from './platform.js';
import { corners, turned } from './solids.js';
import { CENTRE, HEIGHT, HORIZON, WIDTH, blank, floorDepth, fromCentre, wave } from './stage.js';
import { idol, stoneRing, terraces } from './temple.js';

const GREENS = ['ink0', 'ink1', 'green0', 'green1', 'green2', 'green3', 'green4', 'gold4'];
const SUNLIT = ['green0', 'green1', 'green2', 'green3'];
const SHADED = ['ink0', 'green0', 'green1', 'green2'];
const BUSHES = '4,2,7 14,-3,8 25,2,6 35,5,6 46,0,8 57,4,6';
const IDOLS = [46, 210];
const FIREFLIES = corners(
  '70,150 188,140 26,160 232,168 78,196 180,186 54,250 204,256 30,226 228,232 96,272 166,280',
);

/** Haze, the trunks that stand in it, and the undergrowth. */
function forest(/** @type {Pixels} */ picture) {
  picture.fill(strata(GREENS.slice(2), (x, y) => 1.15 - Math.hypot(fromCentre(x) / 135, (y - 84) / 105)));
  for (const [x, width] of corners('34,8 54,5 198,8 218,5'))
    picture.rect(
      x,
      20,
      width,
      150,
      wash(picture, GREENS, () => -1),
    );
  cloud(picture, BUSHES, ['green1', 'green2', 'green2'], { top: 146, period: 64, skirt: 30 });
  cloud(picture, BUSHES, ['green0', 'green1', 'green1'], { top: 166, left: 24, period: 64, skirt: 30 });
  cloud(picture, BUSHES, ['ink1', 'green0', 'green0'], { top: 190, left: 8, period: 64, skirt: 30 });
}

/** Old flagstones, which the moss takes over away from the path. */
function paving(/** @type {Pixels} */ picture) {
  const stones = cells(32, 22, 7);
  /** @type {(x: number, y: number) => number} */
  const flag = (x, y) => {
    const { id, shade, right, down } = stones(x, floorDepth(y));
    return Math.hypot(fromCentre(x - right * 32), floorDepth(y) - down * 22 - 90) < 80 + shade * 14 ? id : -1;
  };
  const moss = strata(
    ['green1', 'green0'],
    (x, y) => (y - HORIZON) / 110 + 0.16 * wave(x, 4, (y >> 2) * 2.4),
  );
  picture.rect(0, HORIZON, WIDTH, HEIGHT - HORIZON, (x, y) => {
    const id = flag(x, y);
    if (id < 0) return moss(x, y);
    if (flag(x + 2, y) !== id || flag(x, y + 1) !== id) return 'green0';
    if (flag(x, y + 3) !== id) return 'wood0';
    return flag(x, y - 1) !== id ? 'wood2' : 'wood1';
  });
  const tuft = Pixels.fromGrid('...b... b..a..b .a.a.a. .aaaaa.', { a: 'green2', b: 'green3' });
  for (const [x, y] of corners('30,236 50,246 16,252 202,240 226,248')) picture.draw(tuft, x, y);
}

function canopy(/** @type {Pixels} */ picture) {
  picture.rect(0, 0, WIDTH, 16, 'ink1');
  turned(picture, 0, 20, '0,24 30,14 150,14 176,18 190,28', ['ink1', 'wood0', 'wood1']);
  for (const [x, top, bottom] of corners('-8,60,170 -1,40,196 7,80,190'))
    picture.rect(x, top, 1, bottom - top, 'ink1');
  for (const [x, bottom] of corners('28,130 64,100 228,130'))
    vine(picture, x, 20, bottom, ['ink1', 'green0', 'green1']);
  ['green1', 'green0', 'ink1'].forEach((tone, at) => {
    for (const tile of range(0, WIDTH, 64)) {
      for (const [x, y, radius] of corners('0,24,16 22,22,14 44,23,12'))
        picture.ellipse(tile + x, y - at * 4, radius, radius, tone);
    }
  });
  for (const placing of corners('6,30,58,112 -6,30,58,-112')) leaf(picture, placing, SHADED);
}

function undergrowth(/** @type {Pixels} */ picture) {
  for (const x of IDOLS) centred(picture, idol(), x, 172);
  centred(picture, TOUCAN, IDOLS[0] + 4, 160);
  for (const placing of corners('4,226,50,22 -4,226,50,-22 4,230,42,62 -4,230,42,-62'))
    leaf(picture, placing, ['ink1', ...SUNLIT.slice(1)]);
  for (const [x, y] of corners('0,222 58,212 198,212 98,120')) centred(picture, BLOOM, x, y);
}

export function jungle() {
  const picture = blank();
  forest(picture);
  for (const [left, width] of corners('22,14 150,14')) {
    const shaft = wash(picture, GREENS, () => 1);
    picture.polygon(
      corners(`${left},20 ${left + width},20 ${left + width + 60},200 ${left + 60},200`),
      shaft,
    );
  }
  canopy(picture);
  centred(picture, stoneRing(), CENTRE, 34);
  terraces(picture);
  for (const [x, top, bottom] of corners('112,71,91 142,69,99 97,134,154 165,150,170'))
    vine(picture, x, top, bottom, SUNLIT);
  paving(picture);
  undergrowth(picture);
  cloud(picture, BUSHES, ['green0', 'green1', 'green2'], { top: 284, period: 64, skirt: 40 });
  vignette(picture, GREENS);
  cloud(picture, BUSHES, ['ink1', 'green0', 'green1'], { top: 304, left: 28, period: 64, skirt: 20 });
  for (const placing of corners('8,322,62,34 -8,322,62,-34'))
    leaf(picture, placing, ['ink0', 'green0', 'green1', 'green2']);
  platform(picture, ['green0', 'green1', 'green2', 'green3', 'gold4'], (out, turn, x, y) => {
    if (Math.abs(out - 0.68) < 0.035) return 'green1';
    if (out > 0.68) return modulo(turn * 12, 1) < 0.5 ? 'green0' : 'ink1';
    return strata(['wood1', 'wood0', 'ink1'], () => out * 1.2)(x, y);
  });
  return picture;
}

/** Fireflies, which wax and wane by turns. */
export function fireflies(/** @type {number} */ frame) {
  const picture = blank();
  FIREFLIES.forEach(([x, y], at) => {
    if ((at + frame) % 2) picture.rect(x, y - 1, 2, 2, 'green3');
    else picture.ellipse(x + 1, y + 1, 2.2, 2.2, 'green3').rect(x, y, 2, 2, 'gold4');
  });
  return picture;
}
