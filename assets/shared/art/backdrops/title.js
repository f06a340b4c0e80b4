// The title backdrop: a stadium on the waterfront of a city at night.
import { seeded } from '../../../lib/pixels.js';
import { raisedHand } from '../../../lib/raised-hand.js';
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
  slab,
  sparkle,
  stepped,
} from '../../../lib/scenery.js';
import { SMALL, emblem, lettering } from '../../../lib/signage.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

const WIDTH = 384;
const HEIGHT = 400;
const CENTRE = WIDTH / 2;
const RIM = 303;
const SHORE = 346;

/** @type {(city: Pixels, x: number, base: number, reach: number, colour: string) => void} */
function drawCloud(city, x, base, reach, colour) {
  for (const [drop, tone] of [stepped(colour, 1), colour].entries()) {
    for (const [across, radius] of [
      [-0.6, 6],
      [-0.2, 11],
      [0.2, 8],
      [0.55, 5],
    ]) {
      city.ellipse(x + across * reach + drop, base + drop, radius * 1.4, radius, (_, y) =>
        y < base ? tone : null,
      );
    }
  }
  city.rect(x - reach, base - 1, reach * 2, 1, colour).rect(x - reach / 2, base + 1, reach + 12, 1, colour);
}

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
  drawCloud(city, 280, 168, 36, 'blue1');
  drawCloud(city, 112, 150, 40, 'blue1');
  drawCloud(city, 10, 186, 48, 'blue1');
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
function drawMonorail(city) {
  for (const x of range(24, WIDTH, 48))
    city.rect(x - 1, 326, 3, SHORE - 326, (column) => (column < x ? 'slate1' : 'ink2'));
  moulding(city, 0, 324, WIDTH, ['slate2', 'slate0', 'cyan1', 'ink0']);
  for (const x of [52, 70, 88, 306, 324]) {
    moulding(city, x, 318, 17, ['slate4', 'slate3', 'slate3', 'slate2', 'pink1', 'ink1']);
    city.rect(x + 2, 319, 14, 2, (column) => ((column - x) % 5 > 1 ? 'gold4' : null));
  }
}

/** @param {Pixels} city */
function drawBowl(city) {
  glow(city, CENTRE, 298, 104, 36, 1.6);
  city.ellipse(CENTRE, RIM, 88, 15, 'slate4').ellipse(CENTRE, RIM, 82, 12, 'slate1');
  city.ellipse(CENTRE, RIM + 1, 81, 12, (x, y) => {
    const tier = y + Math.round(12 * Math.sqrt(Math.max(1 - ((x - CENTRE) / 82) ** 2, 0)));
    if (tier % 5 === 0) return 'gold2';
    return (x + tier) % 2 ? 'blue0' : ['red3', 'blue4', 'skin7', 'blue2'][((x >> 1) + tier * 3) % 4];
  });
  city.ellipse(CENTRE, RIM + 10, 56, 8, 'cyan2').ellipse(CENTRE, RIM + 10, 52, 6, 'cyan3');
  for (const across of [-84, -66, 66, 84]) {
    const [x, top] = [CENTRE + across, RIM - 46 + Math.abs(across) / 3];
    glow(city, x, top + 2, 11, 9, 2);
    city.rect(x, top, 1, 18, 'slate2').rect(x - 4, top - 1, 9, 5, 'slate1');
    city.rect(x - 3, top, 7, 3, (column) => ((column - x) % 2 ? 'slate5' : 'blue5'));
  }
}

/** @param {Pixels} city */
function drawHolograms(city) {
  /** @type {[import('../../../lib/raised-hand.js').Throw, string[], number, number][]} */
  const holograms = [
    ['rock', ['pink0', 'pink1', 'pink2', 'pink3'], -40, 252],
    ['paper', ['cyan0', 'cyan1', 'cyan2', 'cyan3'], 0, 248],
    ['scissors', ['gold0', 'gold2', 'gold3', 'gold4'], 40, 252],
  ];
  for (const [shape, tones, across, top] of holograms) {
    const hand = raisedHand(shape, 1, tones).map((colour, _, y) => (y > 49 && y % 2 ? null : colour));
    centred(city, hand, CENTRE + across, top);
  }
}

/** @param {Pixels} city */
function drawFacade(city) {
  const roof = ['slate5', 'slate4', 'slate4', 'slate2', 'ink1', 'cyan2', 'cyan0'];
  city.rect(CENTRE - 88, RIM, 176, SHORE - RIM, (x, y) => {
    const across = (x + 0.5 - CENTRE) / 88;
    const row = y - RIM - Math.round(11 * Math.sqrt(1 - across ** 2));
    if (row < 0 || Math.abs(across) > 1 - Math.min(row, 12) / 130) return null;
    const shade = across > 0.62 ? -1 : 0;
    if (row < roof.length) return stepped(roof[row], shade);
    const fromArch = Math.abs(offsetFrom(Math.asin(across) * 72, 14));
    const opening = Math.hypot(fromArch, Math.max(14 - row, 0));
    if (opening > 4.6) return stepped(opening < 6 ? 'slate2' : 'slate1', shade - (row > 22 ? 1 : 0));
    return row % 7 === 4 && row > 14
      ? 'gold0'
      : stepped(row < 18 ? 'orange1' : row < 25 ? 'orange2' : 'gold4', shade);
  });
  slab(city, CENTRE - 15, RIM + 11, 30, 13, 'pink1');
  city.rect(CENTRE - 13, RIM + 13, 26, 9, 'ink0');
  centred(city, lettering('2050', SMALL, 'pink2'), CENTRE, RIM + 15);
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
    return stepped(mirrored, depth < 18 ? -1 : -2);
  });
}

export function drawTitle() {
  const city = new Frieze(WIDTH, HEIGHT);
  drawSky(city);
  drawSkyline(city);
  drawMonorail(city);
  drawBowl(city);
  drawHolograms(city);
  drawFacade(city);
  drawWaterfront(city);
  return fadeTop(city, 16);
}
