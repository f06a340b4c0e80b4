// The Lava world: a foundry cavern round a colossal stone hand.
import { seeded } from '../../../lib/pixels.js';
import { modulo, range } from '../../../lib/scenery.js';
import { cells } from './cells.js';
import { colossus } from './colossus.js';
import { HEAT, MOLTEN, SHORE, furnace, lavafall, swag } from './foundry.js';
import { strata, vignette, wash } from './lighting.js';
import { platform } from './platform.js';
import { corners } from './solids.js';
import { HEIGHT, HORIZON, WIDTH, blank, floorDepth, fromCentre, wave } from './stage.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

/** Each lavafall's column, top row and half width. */
const FALLS = [
  [40, 78, 4],
  [216, 104, 5],
];

/** Haze, and the basalt columns that stand in it. */
function depths(/** @type {Pixels} */ picture) {
  /** @type {(x: number, y: number) => number} */
  const haze = (x, y) => 4.7 - Math.hypot(fromCentre(x) / 46, (y - 88) / (y < 88 ? 27 : 38));
  picture.fill(strata(HEAT.slice(0, 6), (x, y) => Math.max(haze(x, y), (y - 120) / 26) / 5, 0.25));
  const random = seeded(3);
  for (const [rise, steps] of [
    [118, -1],
    [158, -1],
  ]) {
    for (const left of range(0, WIDTH, 8)) {
      const top = Math.round(rise + random() * 22 - (Math.abs(fromCentre(left + 4)) - 40) * 0.55);
      const shaft = wash(picture, HEAT, (x, y) =>
        x === left || y === top ? 0 : steps + Math.max(0, y - 165) / 20,
      );
      picture.rect(left, top, 8, SHORE - top, shaft);
    }
  }
}

/** The roof and walls, whose facets are lit from the lake. */
function crags(/** @type {Pixels} */ picture) {
  const rock = cells(16, 22, 9);
  /** @type {(x: number, y: number) => boolean} */
  const isRock = (x, y) => {
    const { right, down } = rock(x, y);
    const [middleX, middleY] = [fromCentre(x - right * 16), y - down * 22];
    return middleY < 150 && Math.hypot(middleX / 100, Math.min(middleY - 110, 0) / 100) > 1;
  };
  picture.rect(0, 0, WIDTH, 170, (x, y) => {
    if (!isRock(x, y)) return null;

    if (!isRock(x, y + 1)) return y > 40 ? 'orange0' : 'red1';
    const { right, down, shade } = rock(x, y);

    if (down > 0.22 && y > 24) return 'red0';
    return right < 0 && shade > 0.2 && y > 12 ? 'skin0' : 'ink0';
  });
}

function stalactites(/** @type {Pixels} */ picture) {
  for (const [x, half, tip] of corners('68,11,72 84,8,42 106,9,36 142,9,34 172,10,46 188,11,78')) {
    picture.polygon(
      [
        [x - half, 12],
        [x + half, 12],
        [x + half / 2, tip * 0.6],
        [x, tip],
        [x - half / 2, tip * 0.7],
      ],
      (at) => (at < x ? 'ink0' : 'skin0'),
    );
  }
}

function lake(/** @type {Pixels} */ picture) {
  /** @type {(x: number, y: number) => number} */
  const heat = (x, y) =>
    (Math.abs(fromCentre(x)) > 52 + (y % 3) * 7 ? 0.55 : 0.2) + 0.14 * wave(x, 8, y * 2.1);
  picture.rect(0, SHORE, WIDTH, 20, strata(['red0', ...MOLTEN], heat));
}

/** Plates of basalt, with the lake showing between them. */
function floor(/** @type {Pixels} */ picture) {
  const plates = cells(32, 19, 5);
  /** @type {(x: number, y: number) => import('./cells.js').Cell} */
  const plate = (x, y) => plates(x, floorDepth(y));
  /** @type {(x: number) => number} */
  const edge = (x) => HORIZON + Math.round(1.5 * wave(x, 4) + wave(x, 10, 1));
  picture.rect(0, HORIZON - 3, WIDTH, HEIGHT, (x, y) => {
    if (y < edge(x)) return null;
    if (y === edge(x)) return 'red1';
    const { id } = plate(x, y);
    const heat = 0.72 + 0.3 * wave(x, 2, y / 13) - (y - HORIZON) / 190;
    /** @type {(byX: number, byY: number) => boolean} */
    const ends = (byX, byY) => plate(x + byX, y + byY).id !== id;
    if (ends(1, 0) || ends(0, 1)) return HEAT[Math.round(2 + Math.max(0.15, heat) * 4)];
    if (ends(0, y > 230 ? 3 : 2)) return heat > 0.45 ? 'red1' : 'red0';
    if (y < 288 && ends(0, -1)) return 'wood1';
    return 'wood0';
  });
}

export function lava() {
  const picture = blank();
  depths(picture);
  crags(picture);
  stalactites(picture);
  lake(picture);
  picture.draw(colossus(), 48, 17);
  swag(picture, [10, 160, 96, 184, 7]);
  swag(picture, [246, 160, 160, 184, 7]);
  for (const fall of FALLS) lavafall(picture, fall);
  floor(picture);
  furnace(picture);

  vignette(picture, HEAT);
  platform(picture, ['red0', 'red1', 'red2', 'red3', 'gold4'], (out, turn, x, y) => {
    if (Math.abs(out - 0.68) < 0.035) return 'red1';
    if (out > 0.68) return modulo(turn * 16, 1) < 0.08 ? 'red0' : 'wood0';
    return strata(['wood1', 'wood0', 'ink1'], () => out * 1.2)(x, y);
  });
  return picture;
}

/** Rising embers, and bright streaks in the falls. */
export function embers(/** @type {number} */ frame) {
  const [picture, random] = [blank(), seeded(21)];
  for (let count = 0; count < 44; count++) {
    const [x, y] = [Math.floor(random() * WIDTH), Math.floor(50 + random() * 200) - frame * 3];
    if (Math.abs(fromCentre(x)) < 40 && y > 130) continue;
    const isBright = (count + frame) % 2 === 0;
    picture
      .set(x + frame, y, isBright ? 'gold3' : 'orange1')
      .set(x + frame, y + 1, isBright ? 'orange0' : null);
  }
  for (const [column, top] of FALLS) {
    for (const y of range(top + frame * 8, SHORE - 6, 16)) {
      picture.rect(column - 2, y, 1, 5, 'gold4').rect(column + 1, y + 5, 1, 4, 'orange1');
    }
    for (const by of [-13, -8, 9, 14])
      picture.rect(column + by, SHORE - 4 - modulo(by + frame * 4, 8), 1, 2, 'gold3');
  }
  return picture;
}
