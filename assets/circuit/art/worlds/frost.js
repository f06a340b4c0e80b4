// The Frost world: a frozen lake under an aurora, where penguins come to watch.
import { Pixels } from '../../../lib/pixels.js';
import { centred, modulo, offsetFrom, range, sparkle } from '../../../lib/scenery.js';
import { cells } from './cells.js';
import { cloud } from './clouds.js';
import { ICE, iceberg, spire } from './glacier.js';
import { strata, vignette } from './lighting.js';
import { platform } from './platform.js';
import { corners } from './solids.js';
import { CENTRE, HEIGHT, HORIZON, WIDTH, blank, floorDepth, wave } from './stage.js';

const NEAR = ['blue0', 'cyan1', 'cyan2', 'cyan3'];
const FAR = ['blue1', 'blue2', 'blue3', 'blue4'];
const SPIRES = corners('0,212,11,100,0 24,208,8,66,6 50,210,6,40,10 232,208,8,72,-6 206,210,6,40,-10');
const STARS = corners('20,22 62,16 104,26 168,18 206,28 240,16 34,112 222,104');

const PENGUIN = Pixels.fromGrid(
  `...kkkk....
   ..kskkkk...
   ..kkkwkwk..
   ..kkkwwwooo
   .rRRRRRRr..
   .krkkwwww..
   kkrkwwwwww.
   kskkwwwwww.
   kskkwwwwww.
   kkkkwwwwwb.
   .kkkbwwwb..
   kkkkkbbb...
   ...oo.ooo..`,
  { k: 'ink0', s: 'slate0', w: 'slate5', b: 'blue5', o: 'orange1', r: 'red1', R: 'red3' },
);

/** Curtains of light, brightest along their hems. */
function aurora(/** @type {Pixels} */ picture) {
  picture.fill(strata(['ink0', 'ink1', 'blue0', 'blue1'], (_, y) => y / 150, 0.15));
  /** @type {[(x: number) => number, string[]][]} */
  const curtains = [
    [(x) => 104 + 12 * wave(x, 2, 3.6), ['pink2', 'pink1', 'violet1', 'violet0']],
    [(x) => 58 + 14 * wave(x, 2, 0.6) + 4 * wave(x, 4), ['cyan3', 'green3', 'cyan1', 'cyan0']],
  ];
  for (const [hem, tones] of curtains) {
    for (const x of range(0, WIDTH, 2)) {
      const [foot, ray] = [Math.round(hem(x)), [4, 4, 7, 7, 5, 3, 3, 6][(x >> 1) % 8]];
      [10 + ray * 3, 4 + ray * 2, 2 + ray, 2].forEach((height, at) =>
        picture.rect(x, foot - height, 2, height, tones[3 - at]),
      );
    }
  }
  for (const [x, y] of STARS) picture.set(x, y, 'blue5');
}

function mountains(/** @type {Pixels} */ picture) {
  for (const [peak, top] of corners('96,128 34,120')) {
    picture.rect(0, top, WIDTH, HORIZON - top, (x, y) => {
      const [right, down] = [offsetFrom(x - peak, 128), y - top];
      if (Math.abs(right) > down) return null;
      const isLit = right < Math.abs((down % 24) - 12) / 3 - 3;
      if (down < 16 + Math.abs(modulo(right, 10) - 5) * 1.5) return isLit ? 'blue5' : 'blue3';
      return isLit ? 'blue2' : 'blue0';
    });
  }
}

/** Clear ice, which mirrors the spires and is cracked into floes. */
function lake(/** @type {Pixels} */ picture) {
  const floes = cells(64, 40, 3);
  /** @type {(x: number, y: number) => number} */
  const floe = (x, y) => floes(x, floorDepth(y)).id;
  picture.rect(0, HORIZON, WIDTH, HEIGHT - HORIZON, (x, y) => {
    const level = Math.round(5.1 - (y - HORIZON) / 38 + (y % 2 ? 0.06 : -0.06));
    if (y < 226 && Math.abs(x - CENTRE) < 70 - (y % 3) * 4) return ICE[y < 208 ? 3 : 2];
    const id = floe(x, y);
    if (floe(x + 1, y) !== id || floe(x, y + 1) !== id) return ICE[Math.min(6, level + 2)];
    if (floe(x, y - 3) !== id) return ICE[level - 1];
    const isMirror = SPIRES.some(
      ([at, foot, half, height]) =>
        y % 4 < 3 && y < foot + height * 0.8 && Math.abs(offsetFrom(x - at, WIDTH)) < half,
    );
    return ICE[level + (isMirror ? 1 : 0)];
  });
}

export function frost() {
  const picture = blank();
  aurora(picture);
  mountains(picture);
  for (const placing of corners('42,206,6,58,0 216,206,6,56,0')) spire(picture, placing, FAR);
  centred(picture, iceberg(), CENTRE, 50);
  lake(picture);
  for (const placing of SPIRES) spire(picture, placing, NEAR);
  for (const [x, y, radius] of corners('0,214,34 42,214,24 214,214,24')) {
    picture
      .ellipse(x + 1, y + 3, radius, 6, 'blue2')
      .ellipse(x, y + 1, radius, 6, 'blue5')
      .ellipse(x - 2, y - 1, radius - 3, 4, 'slate5');
  }
  for (const [x, y] of corners('30,202 46,204 38,226')) centred(picture, PENGUIN, x, y);
  for (const [x, y] of corners('210,203 225,205')) centred(picture, PENGUIN.mirrored(), x, y);
  cloud(picture, '10,0,26 52,6,22 92,3,24', ['blue4', 'blue5', 'slate5'], {
    top: 310,
    period: 128,
    squash: 0.4,
    skirt: 20,
  });
  vignette(picture, ['ink0', ...ICE]);
  platform(picture, ['blue2', 'blue4', 'blue5', 'slate4', 'slate5'], (out, turn, x, y) => {
    if (Math.abs(out - 0.68) < 0.035) return 'blue4';
    if (out > 0.68) return Math.abs(modulo(turn * 12, 1) - 0.5) < (0.98 - out) * 1.4 ? 'blue2' : 'ink1';
    return strata(['blue1', 'blue0', 'ink1'], () => out * 1.1)(x, y);
  });
  return picture;
}

/** Drifting snow, and glints on the stars and the spires. */
export function snow(/** @type {number} */ frame) {
  const picture = blank();
  corners('30,84 52,140 12,160 206,150 238,120 226,76 60,240 196,252 20,262 232,246').forEach(([x, y], at) =>
    picture.rect(x + ((at + frame) % 2), y + frame * 2, 2, 2, 'slate4'),
  );
  STARS.forEach(([x, y], at) => at % 2 === frame && sparkle(picture, x, y, 1, 'blue4'));
  SPIRES.forEach(
    ([x, foot, , height, lean], at) =>
      at % 2 === frame && sparkle(picture, x + lean - 1, foot - height + 2, 2, 'cyan3'),
  );
  return picture;
}
