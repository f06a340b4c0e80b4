// The title backdrop: a stadium on the waterfront of a city at night.
import { seeded } from '../../lib/pixels.js';
import { raisedHand } from '../../lib/raised-hand.js';
import {
  Frieze,
  arch,
  beam,
  centred,
  fadeTop,
  glow,
  gradient,
  moulding,
  offsetFrom,
  pick,
  range,
  ring,
  sparkle,
  stepped,
} from '../../lib/scenery.js';
import { emblem } from '../../lib/signage.js';

/** @typedef {import('../../lib/pixels.js').Pixels} Pixels */

const WIDTH = 384;
const HEIGHT = 400;
const CENTRE = WIDTH / 2;
const SHORE = 346;

/** @param {Pixels} city */
function drawSky(city) {
  city.fill(gradient(['ink0', 'ink1', 'blue0', 'blue0', 'violet0', 'violet1', 'pink1'], 10, 330));
  const random = seeded(2050);
  for (let star = 0; star < 110; star++) {
    const [x, y] = [Math.floor(random() * WIDTH), Math.floor(12 + random() * 220)];
    if (star % 14 === 0) sparkle(city, x, y, 2, 'blue3');
    else city.set(x, y, star % 3 ? 'blue2' : 'blue5');
  }
  glow(city, 262, 150, 34, 34, 1.3);
  city.ellipse(262, 150, 17, 17, 'slate3').ellipse(260.5, 148.5, 15, 15, 'slate4');
  for (const [x, y, radius] of [
    [255, 144, 3.5],
    [266, 154, 4],
    [257, 157, 2],
    [267, 141, 2],
  ]) {
    city.ellipse(x + 1, y + 1, radius, radius, 'slate5').ellipse(x, y, radius, radius, 'slate3');
  }
  for (const [x, y, length] of [
    [276, 164, 38],
    [104, 176, 46],
    [20, 214, 50],
    [320, 226, 44],
    [150, 240, 34],
  ]) {
    city.ellipse(x, y + 1, length, 2.5, 'violet1').ellipse(x, y, length, 2.5, 'ink2');
  }
  for (const aim of [-170, -72, 72, 170]) {
    beam(city, [CENTRE + aim / 3, 310, 2], [CENTRE + aim * 1.15, 70, 20], 2.2);
  }
}

/**
 * @param {Pixels} city
 * @param {number[]} box left, top and width
 * @param {{ wall: string, edge: string, windows: string[] }} colours
 * @param {() => number} random
 */
function drawTower(city, [left, top, width], { wall, edge, windows }, random) {
  const middle = left + (width >> 1);
  const crown = pick(['steps', 'slant', 'dome', 'spire'], random);
  if (crown === 'slant')
    city
      .polygon(
        [
          [left, top - 12],
          [left + width, top],
          [left, top],
        ],
        wall,
      )
      .line(left, top - 12, left + width - 1, top, edge)
      .line(left, top - 12, left, top, edge);
  if (crown === 'dome') {
    arch(city, middle - 1, top - 9, (width >> 1) - 2, top, edge);
    arch(city, middle, top - 8, (width >> 1) - 2, top, wall);
  }
  if (crown === 'steps' || crown === 'spire')
    city.rect(left + 3, top - 6, width - 6, 6, wall).rect(left + 3, top - 6, 1, 6, edge);
  if (crown === 'spire')
    city
      .rect(middle - 1, top - 12, 3, 6, wall)
      .rect(middle, top - 24, 1, 12, edge)
      .set(middle, top - 25, 'red3');
  city.rect(left, top, width, SHORE - top, wall).rect(left, top, 1, SHORE - top, edge);
  const colour = pick(windows, random);
  const storeys = range(0, 3, 1).map(() => random() * 2 ** 16);
  for (const y of range(top + 3, SHORE, 4)) {
    const lit = pick([0, ...storeys], random);
    for (const x of range(3, width - 3, 3)) {
      if ((lit >> (x / 3)) & 1) city.rect(left + x, y, 2, 1, colour);
    }
  }
}

/** @param {Pixels} city */
function drawSkyline(city) {
  const random = seeded(11);
  const far = { wall: 'violet0', edge: 'violet1', windows: ['violet1'] };
  for (const x of range(0, WIDTH, 16)) {
    drawTower(city, [x, Math.round(300 - random() * 26 - Math.abs(x - CENTRE) / 4), 13], far, random);
  }
  const middle = { wall: 'blue0', edge: 'blue2', windows: ['blue3', 'cyan1', 'violet2'] };
  for (const [x, top] of [
    [-8, 240],
    [22, 262],
    [52, 226],
    [84, 252],
    [108, 278],
    [258, 272],
    [282, 244],
    [316, 258],
    [346, 222],
  ]) {
    drawTower(city, [x, top, 20], middle, random);
  }
  const near = { wall: 'ink1', edge: 'slate0', windows: ['gold2', 'orange1', 'cyan2'] };
  [
    [4, 268],
    [36, 292],
    [68, 276],
    [296, 284],
    [328, 270],
    [358, 296],
  ].forEach(([x, top], index) => {
    drawTower(city, [x, top, 26], near, random);
    if (index % 2) return;
    const neon = ['pink2', 'cyan2', 'gold3'][index / 2];
    city.rect(x + 5, top + 8, 17, 19, stepped(neon, -1)).rect(x + 6, top + 9, 15, 17, 'ink0');
    city.draw(emblem(index, neon), x + 8, top + 12);
  });
  for (const [x, y] of [
    [116, 232],
    [40, 204],
    [300, 208],
    [250, 250],
  ]) {
    city.rect(x - 12, y + 1, 11, 1, (column) => (column > x - 7 || column % 2 ? 'pink1' : null));
    city
      .rect(x + 1, y - 1, 3, 1, 'cyan2')
      .rect(x - 1, y, 7, 2, 'slate1')
      .set(x + 6, y, 'gold4');
  }
}

/** @param {Pixels} city */
function drawStadium(city) {
  glow(city, CENTRE, 300, 104, 40, 1.8);
  city
    .ellipse(CENTRE, 305, 84, 12, 'slate3')
    .ellipse(CENTRE, 306, 80, 11, (x, y) =>
      y > 302 ? 'gold4' : y % 2 ? 'gold3' : x % 2 ? 'orange1' : 'pink1',
    );
  /** @type {[import('../../lib/raised-hand.js').Throw, string, number, number][]} */
  const holograms = [
    ['rock', 'pink', -40, 258],
    ['paper', 'cyan', 0, 252],
    ['scissors', 'violet', 40, 258],
  ];
  for (const [shape, hue, across, top] of holograms) {
    const hand = raisedHand(shape, 0.9, [`${hue}0`, `${hue}1`, `${hue}2`, `${hue}3`]);
    centred(
      city,
      hand.map((colour, _, y) => (y > 42 && y % 2 ? null : colour)),
      CENTRE + across,
      top,
    );
  }
  const facade = [
    'slate5',
    'slate3',
    'slate2',
    'slate1',
    'ink1',
    'cyan2',
    'cyan0',
    'blue0',
    'gold3',
    'gold2',
    'orange0',
    'blue0',
    'slate1',
    'blue1',
    'blue1',
    'pink2',
    'pink0',
    'blue0',
    'gold2',
    'orange1',
    'orange0',
    'blue0',
    'slate0',
  ];
  city.rect(CENTRE - 84, 305, 168, SHORE - 305, (x, y) => {
    const across = (x + 0.5 - CENTRE) / (84 - Math.sqrt(y - 305) * 1.6);
    if (Math.abs(across) > 1) return null;
    const row = y - 305 - Math.round(9 * Math.sqrt(1 - ((x + 0.5 - CENTRE) / 84) ** 2));
    if (row < 0) return null;
    const fromRib = Math.abs(offsetFrom(Math.asin(across) * 60 + 6, 12));
    const shade = across > 0.6 ? -1 : 0;
    if (row > 3 && fromRib < 1) return stepped('slate2', shade);
    return stepped(facade[row] ?? (row > 25 && fromRib > 3 ? 'gold3' : 'blue0'), shade);
  });
  ring(city, CENTRE, 305, 84, 12, (_, y) => (y < 305 && Math.abs(_ - CENTRE) > 52 ? 'slate5' : null));
}

/** @param {Pixels} city */
function drawWaterfront(city) {
  for (const x of range(8, WIDTH, 16)) {
    city.rect(x, SHORE - 6, 1, 6, 'ink0').set(x, SHORE - 7, 'gold4');
    if (Math.abs(x - CENTRE) > 70)
      city.ellipse(x + 8, SHORE - 3, 6, 5, gradient(['green1', 'green0', 'ink1'], SHORE - 8, SHORE - 1));
  }
  moulding(city, 0, SHORE, WIDTH, ['slate1', 'ink2', 'ink0', 'ink0']);
  city.rect(0, SHORE + 4, WIDTH, HEIGHT, (x, y) => {
    const depth = y - SHORE;
    if (y % 2) return depth < 26 ? 'ink1' : 'ink0';
    const ripple = Math.round(Math.sin(y * 1.1) * (1 + depth / 14));
    const mirrored = city.get((x & ~3) + 1 + ripple, SHORE - Math.round(depth * 1.7)) ?? 'ink0';
    return stepped(mirrored, depth < 32 ? -1 : -2);
  });
}

export function drawTitle() {
  const city = new Frieze(WIDTH, HEIGHT);
  drawSky(city);
  drawSkyline(city);
  drawStadium(city);
  drawWaterfront(city);
  return fadeTop(city, 16);
}
