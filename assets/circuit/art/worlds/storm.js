// The Storm world: a crag adrift among thunderheads, under shears that draw the lightning.
import { centred, modulo, range, sparkle, stroke } from '../../../lib/scenery.js';
import { cloud } from './clouds.js';
import { strata, vignette } from './lighting.js';
import { platform } from './platform.js';
import { GRANITE, floatingRock, kite, pylon, shears } from './sky-rigs.js';
import { corners } from './solids.js';
import { CENTRE, WIDTH, blank, fromCentre } from './stage.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

const GLOOM = ['ink0', 'ink1', 'ink2', 'slate0', 'slate1', 'slate2', 'slate3'];
const BREAK = ['slate0', 'slate1', 'wood3', 'wood4', 'gold4'];
const BILLOWS = '6,4,12 24,-2,14 41,4,9 55,8,9 72,3,12 88,-1,10 101,5,10 117,8,9';
const PYLONS = [40, 216];
const BOLTS = [
  '64,136 68,141 61,150 70,163 66,171 72,186',
  '68,141 76,147 75,155',
  '193,138 188,146 195,153 185,168 189,174 184,186',
];
/** For each frame, the arc between the tips of the shears. */
const ARCS = [
  '103,52 111,47 116,54 126,47 132,54 142,48 146,54 153,52',
  '103,52 110,55 117,48 124,54 133,47 139,54 147,49 153,52',
];

/** @type {(picture: Pixels, path: string, colour: string, right?: number) => void} */
function zigzag(picture, path, colour, right = 0) {
  const points = corners(path).map(([x, y]) => [x + right, y]);
  points.slice(1).forEach(([x, y], at) => picture.line(points[at][0], points[at][1], x, y, colour));
}

/** The underside of the storm, lit from the break. */
function roof(/** @type {Pixels} */ picture) {
  ['gold2', 'slate0', 'ink2'].forEach((tone, at) => {
    for (const tile of range(0, WIDTH, 64)) {
      for (const [x, y, radius] of corners('0,27,18 22,33,12 42,30,15'))
        picture.ellipse(tile + x, y - at * at, radius, radius * 0.7, tone);
    }
  });
  picture.rect(0, 0, WIDTH, 26, 'ink2');
}

/** A break in the weather, and the thunderheads that tower either side of it. */
function sky(/** @type {Pixels} */ picture) {
  picture.fill(strata(BREAK, (x, y) => 1.3 - Math.hypot(fromCentre(x) / 100, (y - 80) / 70)));
  roof(picture);
  cloud(
    picture,
    '46,58,17 66,74,12 76,92,12 92,108,13 206,62,16 190,80,13 178,98,12 164,110,11 128,122,26',
    ['slate1', 'wood3', 'gold4'],
    { skirt: 30 },
  );
  cloud(
    picture,
    '0,44,22 24,54,14 36,76,17 54,96,14 70,116,15 232,58,16 218,82,17 202,102,14 186,120,15',
    ['slate0', 'slate1', 'gold2'],
    { skirt: 60 },
  );
  cloud(picture, '0,84,20 22,102,15 40,120,14 238,104,15 220,122,14', ['ink2', 'slate0', 'slate2'], {
    skirt: 40,
  });
  cloud(picture, BILLOWS, ['ink1', 'ink2', 'slate1'], { top: 132, period: 128, skirt: 80 });
  picture.rect(0, 150, WIDTH, 60, (x, y) => (modulo(x + (y >> 2), 16) === 0 && (y >> 3) % 2 ? 'ink2' : null));
}

function lightning(/** @type {Pixels} */ picture) {
  for (const path of BOLTS) stroke(picture, corners(path), 3, 'ink2');
  for (const path of BOLTS) zigzag(picture, path, 'gold2');
  for (const path of [BOLTS[0], BOLTS[2]]) zigzag(picture, path, 'gold4', -1);
}

/** Rows of cloud that grow and darken as they come near. */
function cloudSea(/** @type {Pixels} */ picture) {
  cloud(picture, '4,2,7 16,0,8 29,3,7 42,1,8 55,3,7', ['ink2', 'slate0', 'slate1'], {
    top: 188,
    period: 64,
    squash: 0.6,
    skirt: 30,
  });
  /** @type {[number, number, string[]][]} */
  const rows = [
    [208, 40, ['slate0', 'slate1', 'slate2']],
    [234, 90, ['slate1', 'slate2', 'slate3']],
    [260, 20, ['slate0', 'slate1', 'slate2']],
  ];
  for (const [top, left, tones] of rows)
    cloud(picture, BILLOWS, tones, { top, left, period: 128, skirt: 70 });
}

function rocks(/** @type {Pixels} */ picture) {
  centred(picture, floatingRock(76, 40, GRANITE), CENTRE, 120);
  centred(picture, shears(), CENTRE, 34);
  for (const x of PYLONS) centred(centred(picture, floatingRock(38, 36, GRANITE), x, 208), pylon(), x, 148);
  for (const [x, y] of corners('0,158 34,264 222,258')) centred(picture, floatingRock(18, 18, GRANITE), x, y);
  centred(picture, floatingRock(136, 76, GRANITE), CENTRE, 226);
}

export function storm() {
  const picture = blank();
  sky(picture);
  lightning(picture);
  cloudSea(picture);
  picture.line(48, 94, 40, 150, 'slate2').line(222, 106, 216, 150, 'slate2');
  picture.draw(kite(['red0', 'red2', 'red3']), 26, 72).draw(kite(['cyan0', 'cyan1', 'cyan2']), 200, 84);
  rocks(picture);
  vignette(picture, GLOOM);
  cloud(picture, BILLOWS, ['ink1', 'ink2', 'slate0'], { top: 298, left: 60, period: 128, skirt: 40 });
  platform(picture, ['gold0', 'gold1', 'gold3', 'gold4', 'slate5'], (out, turn, x, y) => {
    if (Math.abs(out - 0.68) < 0.035) return 'slate1';
    if (out > 0.68) return modulo(turn * 8, 1) < 0.25 ? 'gold1' : 'ink1';
    return strata(['slate0', 'ink2', 'ink1'], () => out * 1.1)(x, y);
  });
  return picture;
}

/** Thin arcs that waver and never go out, so that nothing flashes. */
export function arcs(/** @type {number} */ frame) {
  const picture = blank();
  stroke(picture, corners(ARCS[frame]), 1.6, 'blue3');
  zigzag(picture, ARCS[frame], 'slate5');
  zigzag(picture, BOLTS[frame * 2], 'gold3');
  PYLONS.forEach((x, at) => sparkle(picture, x + ((at + frame) % 2 ? 7 : -8), 150, 2, 'gold3'));
  return picture;
}
