import { Pixels } from '../../../lib/pixels.js';
import { SUBTITLE_LETTERS, TITLE_HEIGHT, TITLE_LETTERS } from './letters.js';

/** @type {(bands: [colour: string, rows: number][]) => string[]} */
const byRow = (bands) => bands.flatMap(([colour, rows]) => new Array(rows).fill(colour));

/** Polished gold that mirrors a bright sky above a dark horizon. */
const GOLD_ROWS = byRow([
  ['gold3', 9],
  ['gold4', 1],
  ['gold3', 1],
  ['gold4', 3],
  ['slate5', 2],
  ['orange0', 2],
  ['orange1', 4],
  ['orange2', 1],
  ['orange1', 1],
  ['orange2', 3],
  ['gold3', 3],
]);
const CHROME_ROWS = byRow([
  ['slate5', 5],
  ['slate4', 1],
  ['blue5', 3],
  ['slate4', 2],
]);
/** How far the top of a title letter leans past its foot. */
const SLANT = 5;

/** @type {(letters: Pixels[], gap: number) => Pixels} A negative gap overlaps the letters' boxes. */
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

function slanted(/** @type {string} */ corner) {
  const [x, y] = corner.split(',').map(Number);
  return [x + SLANT * (1 - y / TITLE_HEIGHT), y];
}

function titleLetter(/** @type {string} */ letter) {
  const contours = TITLE_LETTERS[letter].map((text) => text.split(' ').map(slanted));
  const width = Math.max(...contours[0].map(([x, y]) => Math.round(x + (SLANT * y) / TITLE_HEIGHT)));
  const [solid, ...holes] = contours.map((corners) =>
    new Pixels(width, TITLE_HEIGHT).polygon(corners, (_, y) => GOLD_ROWS[y]),
  );
  const face = solid.map((colour, x, y) => (holes.some((hole) => hole.get(x, y)) ? null : colour));
  return face.map((colour, x, y) => {
    if (colour === null) return null;
    if (!face.get(x + 1, y)) return y < TITLE_HEIGHT / 2 ? 'gold2' : 'orange0';
    if (!face.get(x, y - 1) && face.get(x - 1, y)) return 'slate5';
    return face.get(x - 1, y) ? colour : 'gold4';
  });
}

/** Slanted, bevelled gold capitals. */
export function title(/** @type {string} */ text) {
  return inLine([...text].map(titleLetter), 2 - SLANT);
}

/** Upright chrome capitals. */
export function subtitle(/** @type {string} */ text) {
  const letters = [...text].map((letter) => Pixels.fromGrid(SUBTITLE_LETTERS[letter], { '#': 'slate5' }));
  return inLine(letters, 1).map((colour, _, y) => colour && CHROME_ROWS[y]);
}
