// Lettering, emblems and flags for the signs inside backdrops.
import { Pixels } from './pixels.js';
import { stepped } from './scenery.js';

/** @typedef {Map<string, Pixels>} Font */

/**
 * @param {string} letters
 * @param {string} grid one glyph for each letter, side by side with spaces between
 * @returns {Font}
 */
function readFont(letters, grid) {
  const rows = grid
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const glyphs = [...letters].map((_, index) => rows.map((row) => row[index]).join('\n'));
  return new Map(glyphs.map((glyph, index) => [letters[index], Pixels.fromGrid(glyph, { '#': 'slate5' })]));
}

export const SMALL = readFont(
  'ACEHIMNOPRSTWXY025 ',
  `
  .#. .## ### #.# ### #...# #..# .##. ##. ##. .## ### #...# #.# #.# ### ### ### .
  #.# #.. #.. #.# .#. ##.## ##.# #..# #.# #.# #.. .#. #...# #.# #.# #.# ..# #.. .
  ### #.. ##. ### .#. #.#.# #.## #..# ##. ##. .#. .#. #.#.# .#. .#. #.# ### ### .
  #.# #.. #.. #.# .#. #...# #..# #..# #.. #.# ..# .#. ##.## #.# .#. #.# #.. ..# .
  #.# .## ### #.# ### #...# #..# .##. #.. #.# ##. .#. #...# #.# .#. ### ### ### .`,
);

export const BOLD = readFont(
  'ACDEFGHILMNORTW ',
  `
  .####. .####. #####. ###### ###### .####. ##..## #### ##... ##...## ##..## .####. #####. ###### ##...## ..
  ##..## ##..## ##..## ##.... ##.... ##.... ##..## .##. ##... ###.### ###.## ##..## ##..## ..##.. ##...## ..
  ##..## ##.... ##..## ##.... ##.... ##.... ##..## .##. ##... ####### ###### ##..## ##..## ..##.. ##.#.## ..
  ###### ##.... ##..## #####. #####. ##.### ###### .##. ##... ##.#.## ###### ##..## #####. ..##.. ##.#.## ..
  ##..## ##.... ##..## ##.... ##.... ##..## ##..## .##. ##... ##...## ##.### ##..## ##.##. ..##.. ####### ..
  ##..## ##..## ##..## ##.... ##.... ##..## ##..## .##. ##... ##...## ##..## ##..## ##..## ..##.. ###.### ..
  ##..## .####. #####. ###### ##.... .##### ##..## #### ##### ##...## ##..## .####. ##..## ..##.. ##...## ..`,
);

/**
 * A line of text, a step lighter in its upper half, over a one-pixel shadow.
 * @param {string} text
 * @param {Font} font
 * @param {string} colour
 * @param {string | null} shadow
 */
export function lettering(text, font, colour, shadow = null) {
  const glyphs = [...text].map((letter) => {
    const glyph = font.get(letter);
    if (!glyph) throw new Error(`The sign font lacks "${letter}"`);
    return glyph;
  });
  const line = new Pixels(
    glyphs.reduce((width, glyph) => width + glyph.width + 1, 0),
    glyphs[0].height + 1,
  );
  let left = 0;
  for (const glyph of glyphs) {
    line.draw(glyph.recoloured({ slate5: shadow }), left + 1, 1);
    line.draw(
      glyph.map((ink, _, y) => ink && stepped(colour, y < glyph.height / 2 ? 1 : 0)),
      left,
      0,
    );
    left += glyph.width + 1;
  }
  return line;
}

const EMBLEMS = [
  `
  ...........
  ...LLLLm...
  ..LLLLLmm..
  .LLLLLmmmm.
  .LLLLmmmmd.
  LLmmLmmmmdd
  Lmmmmdmmddd
  mmmmmmddddd
  mmmmmdddddd
  .mmddddddd.
  ...........`,
  `
  .LLLLLLm...
  .LLLLLLmm..
  .LdddLLmmm.
  .LLLLLLddd.
  .LLLLLLLLm.
  .LddddddLm.
  .LLLLLLLLm.
  .LddddddLm.
  .LLLLLLLLm.
  .LLLLLLLLm.
  .mmmmmmmmm.`,
  `
  .L.......L.
  .LL.....Lm.
  ..LL...Lm..
  ...LL.Lm...
  ....LLm....
  ....LdL....
  .mmmm.mmmm.
  mm.mm.mm.mm
  m...m.m...m
  mm.md.mm.md
  .mdd...mdd.`,
];

/**
 * An 11×11 rock, paper or scissors, in `colour` and the steps either side of it.
 * @param {number} index counts round the three
 * @param {string} colour
 */
export function emblem(index, colour) {
  return Pixels.fromGrid(EMBLEMS[index % 3], { L: stepped(colour, 1), m: colour, d: stepped(colour, -1) });
}

const FLAG_COLOURS = [
  ['pink1', 'slate4', 'cyan1'],
  ['orange1', 'blue1', 'slate4'],
  ['violet2', 'gold3', 'green1'],
  ['gold2', 'red1', 'slate4'],
  ['red2', 'cyan3', 'blue1'],
  ['cyan1', 'slate4', 'pink1'],
  ['green2', 'slate4', 'violet2'],
];

/** @type {((across: number, down: number) => number)[]} */
const FLAG_DESIGNS = [
  (across) => Math.floor(across * 3),
  (across, down) => (Math.hypot(across - 0.5, down - 0.5) < 0.28 ? 1 : 0),
  (_, down) => Math.floor(down * 3),
  (across, down) => (across + down < 0.8 ? 0 : across + down < 1.2 ? 1 : 2),
  (across, down) => (Math.abs(across - 0.5) < 0.14 || Math.abs(down - 0.4) < 0.1 ? 1 : 0),
];

/**
 * The flag of an invented nation, shaded along its right edge.
 * @type {(nation: number, width: number, height: number) => Pixels}
 */
export function flag(nation, width, height) {
  const colours = FLAG_COLOURS[nation % FLAG_COLOURS.length];
  const design = FLAG_DESIGNS[nation % FLAG_DESIGNS.length];
  return new Pixels(width, height).fill((x, y) =>
    stepped(colours[design((x + 0.5) / width, (y + 0.5) / height)], x >= width * 0.75 ? -1 : 0),
  );
}

/**
 * A hanging swallow-tailed banner, 17 wide, with an emblem in gold.
 * @type {(index: number, colour: string, height: number) => Pixels}
 */
export function pennon(index, colour, height) {
  const cloth = new Pixels(17, height).fill((x, y) => {
    const hem = height - 5 + Math.abs(x - 8) * 0.6 - y;
    if (y < 2) return y ? 'gold0' : 'gold2';
    if (x === 0 || x === 16 || hem < 0) return null;
    return hem < 2 ? 'gold1' : stepped(colour, x === 1 ? 1 : x > 13 || y === 2 ? -1 : 0);
  });
  return cloth.draw(emblem(index, 'gold2'), 3, (height - 14) >> 1);
}

const CONTINENTS = Pixels.fromGrid(
  `
  ........................
  ..####.##.....#######...
  .######.#..#.#########..
  ..#####....###########..
  ...###.....#..#######...
  ....#.....####.#.##.#...
  .....###..######.#......
  .....####...###.....#...
  ......###...###....###..
  ......##....##....####..
  ......#..............#..
  ........................`,
  { '#': 'green2' },
);

/**
 * The Earth, lit from the upper left.
 * @type {(radius: number, sea: string, land: string) => Pixels}
 */
export function globe(radius, sea, land) {
  return new Pixels(radius * 2, radius * 2).ellipse(radius, radius, radius, radius, (x, y) => {
    const [across, down] = [(x + 0.5) / radius - 1, (y + 0.5) / radius - 1];
    const longitude = 9.5 + Math.asin(across / Math.max(Math.sqrt(1 - down ** 2), Math.abs(across))) * 5.5;
    const latitude = 6 + Math.asin(down) * 4.6;
    const coast = Math.sin(latitude * 4) * 0.35;
    const isLand = CONTINENTS.get(
      Math.floor(longitude + coast),
      Math.floor(latitude + Math.sin(longitude * 3) * 0.35),
    );
    const fromSun = Math.hypot(across + 0.35, down + 0.35) + ((x + y) & 1) * 0.07;
    return stepped(isLand ? land : sea, fromSun < 0.5 ? 1 : fromSun < 1.1 ? 0 : -1);
  });
}
