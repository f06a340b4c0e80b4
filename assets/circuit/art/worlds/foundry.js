// The Lava world's ironwork: its chains, ladles and furnace.
import { Pixels } from '../../../lib/pixels.js';
import { arch, centred, modulo, moulding, range, slab } from '../../../lib/scenery.js';
import { strata, wash } from './lighting.js';
import { hoop, turned } from './solids.js';
import { HORIZON } from './stage.js';

export const HEAT = ['ink0', 'skin0', 'red0', 'red1', 'orange0', 'orange1', 'orange2', 'gold3', 'gold4'];
export const MOLTEN = ['red1', 'red2', 'orange1', 'orange2', 'gold3', 'gold4'];
const IRON = ['ink0', 'ink1', 'ink2', 'slate0'];
export const SHORE = 194;

const LINK = Pixels.fromGrid('.bba. ba.aa b...a b...a ba.aa .aba. .aba. .aba.', { a: 'ink0', b: 'wood1' });

/** @type {(picture: Pixels, x: number, top: number, bottom: number) => void} */
function chain(picture, x, top, bottom) {
  for (const y of range(top, bottom, 8)) centred(picture, LINK, x, y);
}

/** A heavy chain that sags between two points. */
export function swag(/** @type {Pixels} */ picture, /** @type {number[]} */ [fromX, fromY, toX, toY, sag]) {
  const count = Math.round(Math.hypot(toX - fromX, toY - fromY) / 3.5);
  for (const link of range(0, count + 1, 1)) {
    const along = link / count;
    const x = Math.round(fromX + (toX - fromX) * along);
    const y = Math.round(fromY + (toY - fromY) * along + sag * 4 * along * (1 - along));
    if (link % 2) picture.rect(x - 2, y - 1, 4, 2, 'ink0');
    else hoop(picture, [x, y, 3.6, 3], 1.5, ['ink0', 'ink0', 'slate0']);
  }
}

/** @type {(x: number, y: number) => number} */
const streak = (x, y) => modulo(y + ((x >> 1) ** 2 % 7) * 9, 32) / 32;

/** A ladle hung on chains, and the metal that pours from its spout. */
export function lavafall(/** @type {Pixels} */ picture, /** @type {number[]} */ [column, top, half]) {
  picture.rect(
    column - 16,
    top,
    32,
    SHORE - top,
    wash(picture, HEAT, (x, y) => (Math.abs(x + 0.5 - column) < half + (y - top) / 12 + 2 ? 1 : 0)),
  );
  for (const side of [-15, 14]) chain(picture, column + side, modulo(top, 8) - 8, top - 10);
  const ladle = turned(new Pixels(44, 32), 22, 4, '0,18 4,18 4,16 12,16 12,17 14,17 14,16 20,13 25,7', IRON);
  for (const x of range(8, 38, 5)) ladle.set(x, 16, 'slate1');
  ladle.ellipse(22, 5, 18, 4, 'slate0').ellipse(
    22,
    5,
    15,
    2.6,
    strata(MOLTEN, (x) => 1 - Math.abs(x - 22) / 22),
  );
  const underlit = ladle.map((colour, x, y) =>
    colour && y > 18 && !ladle.get(x, y + 2) ? 'orange0' : colour,
  );
  centred(picture, underlit.outlined('ink0'), column, top - 14);
  for (const y of range(top - 8, SHORE + 4, 1)) {
    const spread = half - 2 + Math.floor((y - top + 20) / 30);
    const flow = strata(
      MOLTEN,
      (x) => 1.15 - (Math.abs(x + 0.5 - column) / spread) ** 2 * 0.7 - Math.round(streak(x, y) * 2) * 0.2,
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
export function furnace(/** @type {Pixels} */ picture) {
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
      strata(MOLTEN, (_, y) => (y - 70) / 14),
    );
  }
  arch(body, 29, 94, 17, 124, 'ink0');
  arch(
    body,
    29,
    96,
    15,
    124,
    strata(MOLTEN, (x, y) => 1.15 - Math.hypot(x - 28.5, y - 124) / 28),
  );
  for (const x of range(16, 44, 6)) body.rect(x, 96, 2, 28, 'ink0');
  moulding(body, 12, 110, 34, ['ink0', 'red0']);
  slab(body, 9, 124, 40, 7, 'wood1');
  const rimmed = body.map((colour, x, y) =>
    colour && !(body.get(x - 1, y) && body.get(x + 1, y)) ? 'red1' : colour,
  );
  centred(picture, rimmed.outlined('ink0'), 0, HORIZON - 128);
}
