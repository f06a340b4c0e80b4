import { Pixels } from '../../lib/pixels.js';
import { SUBTITLE_LETTERS, TITLE_HEIGHT, TITLE_LETTERS } from './letters.js';

/** @type {(bands: [colour: string, rows: number][]) => string[]} */
const byRow = (bands) => bands.flatMap(([colour, rows]) => new Array(rows).fill(colour));

/** Polished gold that mirrors a bright sky above a dark horizon. */
const GOLD_ROWS = byRow([
  ['gold2', 2],
  ['gold3', 1],
  ['gold2', 1],
  ['gold3', 5],
  ['gold4', 1],
  ['gold3', 1],
  ['gold4', 3],
  ['slate5', 2],
  ['orange0', 3],
  ['orange1', 1],
  ['orange0', 1],
  ['orange1', 3],
  ['orange2', 3],
  ['gold3', 3],
]);
const CHROME_ROWS = byRow([
  ['slate5', 5],
  ['slate4', 1],
  ['blue5', 3],
  ['slate4', 2],
]);
const ROWS_PER_SLANT_STEP = 5;

/** @type {(letters: Pixels[], gap: number) => Pixels} */
function inLine(letters, gap) {
  const width = letters.reduce((sum, letter) => sum + letter.width + gap, -gap);
  const line = new Pixels(width, letters[0].height);
  let left = 0;
  for (const letter of letters) {
    line.draw(letter, left, 0);
    left += letter.width + gap;
  }
  return line;
}

function titleLetter(/** @type {string} */ letter) {
  const contours = TITLE_LETTERS[letter].map((text) =>
    text.split(' ').map((xy) => xy.split(',').map(Number)),
  );
  const width = Math.max(...contours[0].map(([x]) => x));
  const [solid, ...holes] = contours.map((corners) =>
    new Pixels(width, TITLE_HEIGHT).polygon(corners, (_, y) => GOLD_ROWS[y]),
  );
  const face = solid.map((colour, x, y) => (holes.some((hole) => hole.get(x, y)) ? null : colour));
  return face.map((colour, x, y) => {
    if (colour === null) return null;
    if (!face.get(x, y - 1)) return 'slate5';
    if (!face.get(x - 1, y)) return 'gold4';
    return !face.get(x + 1, y) || !face.get(x, y + 1) ? 'gold1' : colour;
  });
}

/** Slanted, bevelled gold capitals. */
export function title(/** @type {string} */ text) {
  const upright = inLine([...text].map(titleLetter), 2);
  const slantAt = (/** @type {number} */ y) => Math.floor((TITLE_HEIGHT - 1 - y) / ROWS_PER_SLANT_STEP);
  return new Pixels(upright.width + slantAt(0), TITLE_HEIGHT).fill((x, y) => upright.get(x - slantAt(y), y));
}

/** Upright chrome capitals. */
export function subtitle(/** @type {string} */ text) {
  const letters = [...text].map((letter) => Pixels.fromGrid(SUBTITLE_LETTERS[letter], { '#': 'slate5' }));
  return inLine(letters, 1).map((colour, _, y) => colour && CHROME_ROWS[y]);
}
