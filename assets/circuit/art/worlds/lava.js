// The Lava world: a foundry cavern round a colossal stone hand.
import { Pixels, seeded } from '../../../lib/pixels.js';
import { arch, bands, centred, modulo, moulding, range, slab } from '../../../lib/scenery.js';
import { cells } from './cells.js';
import { colossus } from './colossus.js';
import { halo, vignette, wash } from './lighting.js';
import { platform } from './platform.js';
import { hoop, turned } from './solids.js';
import { CENTRE, HEIGHT, HORIZON, WIDTH, blank, floorDepth, fromCentre, wave } from './stage.js';

const HEAT = ['ink0', 'skin0', 'red0', 'red1', 'orange0', 'orange1', 'orange2', 'gold3', 'gold4'];
const MOLTEN = ['red1', 'red2', 'orange1', 'orange2', 'gold3', 'gold4'];
const IRON = ['ink0', 'ink1', 'ink2', 'slate0'];
const SHORE = 194;
/** Each lavafall's column, top row and half width. */
const FALLS = [
  [42, 112, 5],
  [214, 88, 6],
];

const LINK = Pixels.fromGrid('.bab. b.a.d c...d c...d b.c.d .aba. ..b.. ..b..', {
  a: 'ink0',
  b: 'wood2',
  c: 'orange0',
  d: 'ink0',
});

/** Haze, and the basalt columns that stand in it. */
function depths(/** @type {Pixels} */ picture) {
  /** @type {(x: number, y: number) => number} */
  const haze = (x, y) => 4.7 - Math.hypot(fromCentre(x) / 46, (y - 88) / (y < 88 ? 27 : 38));
  picture.fill(bands(HEAT.slice(0, 6), (x, y) => Math.max(haze(x, y), (y - 120) / 26) / 5));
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
    const inward = -Math.sign(fromCentre(x));
    if (!isRock(x, y + 1) || !isRock(x + inward, y)) return y > 40 ? 'orange0' : 'red1';
    const { id, right, down, shade } = rock(x, y);
    if (rock(x + 1, y).id !== id || rock(x, y + 1).id !== id) return 'ink0';
    const lit = right * inward + down * 0.7;
    if (lit > 0.3) return !isRock(x + inward * 14, y + 8) ? 'red1' : 'red0';
    return lit > -0.15 && shade > 0.25 ? 'skin0' : 'ink0';
  });
}

/** @type {(picture: Pixels, x: number, top: number, bottom: number) => void} */
function chain(picture, x, top, bottom) {
  for (const y of range(top, bottom, 7)) centred(picture, LINK, x, y);
}

/** A heavy chain that sags between two points. */
function swag(/** @type {Pixels} */ picture, /** @type {number[]} */ [fromX, fromY, toX, toY, sag]) {
  const count = Math.round(Math.hypot(toX - fromX, toY - fromY) / 3.5);
  for (const link of range(0, count + 1, 1)) {
    const along = link / count;
    const x = Math.round(fromX + (toX - fromX) * along);
    const y = Math.round(fromY + (toY - fromY) * along + sag * 4 * along * (1 - along));
    if (link % 2) picture.rect(x - 2, y - 1, 4, 2, 'ink0');
    else hoop(picture, [x, y, 3.6, 3], 1.5, ['ink0', 'ink0', 'wood1', 'wood2']);
  }
}

/** @type {(x: number, y: number, shift: number) => number} */
const streak = (x, y, shift) => modulo(y - shift + ((x >> 1) ** 2 % 7) * 9, 32) / 32;

/** A ladle hung on chains, and the metal that pours from its spout. */
function lavafall(/** @type {Pixels} */ picture, /** @type {number[]} */ [column, top, half]) {
  halo(picture, HEAT, [column, (top + SHORE) / 2 + 14, 26, (SHORE - top) / 2 + 26], 2.6);
  for (const side of [-15, 14]) chain(picture, column + side, modulo(top, 7) - 7, top - 10);
  const ladle = turned(new Pixels(44, 32), 22, 4, '0,18 4,18 4,16 12,16 12,17 14,17 14,16 20,13 25,7', IRON);
  for (const x of range(8, 38, 5)) ladle.set(x, 16, 'slate1');
  ladle.ellipse(22, 5, 18, 4, 'slate0').ellipse(
    22,
    5,
    15,
    2.6,
    bands(MOLTEN, (x) => 1 - Math.abs(x - 22) / 22),
  );
  const underlit = ladle.map((colour, x, y) =>
    colour && y > 18 && !ladle.get(x, y + 2) ? 'orange0' : colour,
  );
  centred(picture, underlit.outlined('ink0'), column, top - 14);
  for (const y of range(top - 8, SHORE + 4, 1)) {
    const spread = half - 2 + Math.floor((y - top + 20) / 30);
    const flow = bands(
      MOLTEN,
      (x) => 1.15 - (Math.abs(x + 0.5 - column) / spread) ** 2 * 0.7 - Math.round(streak(x, y, 0) * 2) * 0.2,
    );
    picture.rect(column - spread, y, spread * 2, 1, flow);
  }
  for (const [by, radius] of [
    [-10, 3],
    [10, 3],
    [-5, 5],
    [5, 4],
    [0, 4],
  ]) {
    picture.ellipse(column + by, SHORE + 3, radius + 1, radius + 1, 'orange2');
    picture.ellipse(column + by, SHORE + 4, radius, radius, 'gold4');
  }
}

/** The blast furnace, which straddles the seam. Its vents and grate make a face. */
function furnace(/** @type {Pixels} */ picture) {
  const body = new Pixels(58, 132);
  turned(
    body,
    29,
    1,
    '0,12 4,12 4,9 40,10 40,12 44,12 44,11 60,22 60,24 64,24 64,22 120,25 120,27 130,27',
    IRON,
  );
  for (const y of [18, 62, 88, 122]) {
    body.rect(0, y + 2, 58, 1, (x) => body.get(x, y + 2) && 'ink0');
    for (const x of range(4, 56, 5)) body.set(x, y, body.get(x, y) && 'slate1');
  }
  for (const side of [-1, 1]) {
    const eye = [
      [5, 78],
      [17, 72],
      [16, 82],
      [6, 83],
    ].map(([x, y]) => [29 + side * x, y]);
    body.polygon(
      eye,
      bands(MOLTEN, (_, y) => (y - 70) / 14),
    );
  }
  arch(body, 29, 94, 17, 124, 'ink0');
  arch(
    body,
    29,
    96,
    15,
    124,
    bands(MOLTEN, (x, y) => 1.15 - Math.hypot(x - 28.5, y - 124) / 28),
  );
  for (const x of range(16, 44, 6)) body.rect(x, 96, 2, 28, 'ink0');
  moulding(body, 12, 110, 34, ['ink0', 'red0']);
  slab(body, 9, 124, 40, 7, 'wood1');
  const rimmed = body.map((colour, x, y) =>
    colour && !(body.get(x - 1, y) && body.get(x + 1, y)) ? 'red1' : colour,
  );
  centred(picture, rimmed.outlined('ink0'), 0, HORIZON - 128);
}

function lake(/** @type {Pixels} */ picture) {
  /** @type {(x: number, y: number) => number} */
  const heat = (x, y) => Math.min(0.7, Math.abs(fromCentre(x)) / 110 - 0.1) + 0.2 * wave(x, 8, y * 2.1);
  picture.rect(0, SHORE, WIDTH, 20, bands(['red0', ...MOLTEN], heat));
}

/** Plates of basalt, with the lake showing between them. */
function floor(/** @type {Pixels} */ picture) {
  const plates = cells(32, 19, 5);
  /** @type {(x: number, y: number) => import('./cells.js').Cell} */
  const plate = (x, y) => plates(x, floorDepth(y));
  /** @type {(x: number) => number} */
  const edge = (x) => HORIZON + Math.round(1.5 * wave(x, 5) + wave(x, 13, 1));
  picture.rect(0, HORIZON - 3, WIDTH, HEIGHT, (x, y) => {
    if (y < edge(x)) return null;
    if (y === edge(x)) return 'red1';
    const { id, shade, down } = plate(x, y);
    const heat = 0.55 + 0.3 * wave(x, 3, y / 17) + 0.2 * wave(x, 2, -y / 9) - (y - HORIZON) / 420;
    /** @type {(byX: number, byY: number) => boolean} */
    const ends = (byX, byY) => plate(x + byX, y + byY).id !== id;
    if (ends(1, 0) || ends(0, 1)) return HEAT[Math.round(2 + Math.max(0, heat) * 4)];
    if (ends(0, 2) || ends(2, 0)) return heat > 0.45 ? 'red1' : 'red0';
    if (ends(0, y > 240 ? 4 : 3)) return heat > 0.45 ? 'red0' : 'ink0';
    if (ends(0, -1) || ends(-1, 0)) return 'wood1';
    return bands(['ink1', 'wood0', 'wood1'], () => 0.32 + shade * 0.2 - down * 0.4)(x, y);
  });
}

export function lava() {
  const picture = blank();
  depths(picture);
  crags(picture);
  swag(picture, [8, 40, 100, 76, 14]);
  swag(picture, [250, 22, 158, 60, 12]);
  lake(picture);
  picture.draw(colossus(), 48, 17);
  for (const fall of FALLS) lavafall(picture, fall);
  floor(picture);
  furnace(picture);
  for (const x of [0, 42, 214]) halo(picture, HEAT, [x, HORIZON + 8, 26, 9], 2);
  vignette(picture, HEAT);
  platform(picture, ['red0', 'red1', 'red2', 'red3', 'gold4'], (out, turn, x, y) => {
    if (Math.abs(out - 0.68) < 0.035) return 'red1';
    if (out > 0.68) return modulo(turn * 16, 1) < 0.08 ? 'red0' : 'wood0';
    return bands(['wood1', 'wood0', 'ink1'], () => out * 1.2)(x, y);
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
