// Eyes and brows, each a shape of the person's own that a mood then bends.
import { Relief } from '../../../lib/relief.js';
import { spotAt } from '../../../lib/shapes.js';
import { named } from '../portraits/part.js';

/** @typedef {import('./marks.js').Mark} Mark */

/**
 * @typedef {object} Look
 * @property {number[]} [lid] The highest open row, at the outer and the inner corner.
 * @property {number} [floor] The lowest open row.
 * @property {number[]} [gaze] How far the iris is moved [right, down].
 * @property {boolean} [isStartled] Opens the eye wider, round a smaller iris.
 * @property {string} [closed] The row of the shut lashes in each column.
 */

const TOP = 38;

/** The first and last open row of each column, from the outer corner in, and what surrounds them. */
const EYES = {
  bright: { top: '2100000012', bottom: '3455555544' },
  lashed: { top: '1100000123', bottom: '2344555444', hasLashes: true },
  doe: { top: '2100000012', bottom: '3455666554', hasLashes: true },
  steely: { top: '0011111223', bottom: '1234444444', hasLashes: true, isHooded: true },
  steady: { top: '2110000123', bottom: '3344444444' },
  keen: { top: '1111111223', bottom: '2344444444' },
  almond: { top: '2111111123', bottom: '2344444444' },
  hooded: { top: '3211111123', bottom: '3444444443', isHooded: true },
  kind: { top: '3210000112', bottom: '4444444443' },
};

/** Each eye's outer corner, the way to its inner one, the columns that it shows and its iris's left. */
const PAIR = [
  { outer: 42, inward: 1, columns: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], iris: 46 },
  { outer: 66, inward: -1, columns: [0, 1, 3, 5, 7, 8, 9], iris: 62 },
];

const IRISES = [
  ['.jjj.', 'jjkjj', 'jwkkj', 'jikij', 'jiiij', '.jjj.'],
  ['.jj.', 'jjkj', 'jwkj', 'jikj', 'jiij', '.jj.'],
];
const SMALL_IRIS = ['.jj.', 'jwkj', 'jkkj', 'jiij', '.jj.'];

/**
 * @param {string} name
 * @param {Look[]} looks For the near eye and the far one, or one for both.
 * @returns {Mark}
 */
export function eyes(name, ...looks) {
  /** @type {{ top: string, bottom: string, hasLashes?: boolean, isHooded?: boolean }} */
  const { top, bottom, hasLashes, isHooded } = named(EYES, name);
  return (face) =>
    PAIR.forEach(({ outer, inward, columns, iris }, side) => {
      const { lid = [-1, -1], floor = 9, gaze = [0, 0], isStartled, closed } = looks[side] ?? looks[0];
      const eyeball = new Relief().stamp(
        isStartled ? SMALL_IRIS : IRISES[side],
        iris + gaze[0] - (isStartled ? side : 0),
        TOP + gaze[1],
      );
      columns.forEach((column, step) => {
        /** @type {(row: number, out?: number) => number} */
        const spot = (row, out = 0) => spotAt(outer + (step - out) * inward, TOP + row);
        const isCorner = column === 0 || column === 9;
        const wider = isStartled && !isCorner ? 1 : 0;
        const last = Math.min(Number(bottom[column]), floor);
        const lidRow = Math.round(lid[0] + ((lid[1] - lid[0]) * column) / 9);
        const first = closed
          ? Number(closed[column]) + 1
          : Math.min(last + 1, Math.max(Number(top[column]) - wider, lidRow));
        for (let row = first; row <= last && !closed; row++) {
          face.set(spot(row), eyeball.get(spot(row)) ?? (row === first && !wider ? 'v' : 'w'));
        }
        face.set(spot(first - 1), 'k');
        const isThick = closed ? !isCorner : column < (hasLashes ? 8 : 6) && !wider;
        if (isThick) face.set(spot(first - 2), hasLashes || closed ? 'k' : 'o');
        if (column === 0) face.set(spot(first - (hasLashes ? 1 : 0), 1), 'k');
        if (column === 0 && hasLashes) face.set(spot(first - 2, 1), 'k').set(spot(first - 3, 2 - side), 'k');
        if (isCorner) return;
        if (closed) face.set(spot(first - 3), 'x');
        else face.set(spot(last + 1), column < 4 || floor < 9 ? 's' : 'h');
        if (isHooded && !closed && column > 2) face.set(spot(first - 3), 's');
      });
    });
}

/** The row of a brow's underside and its thickness in each column, from the outer end in. */
const BROWS = {
  fine: { rows: '4322111112222', thickness: '1111122222211' },
  arched: { rows: '4321000112233', thickness: '1111122222221' },
  level: { rows: '3322222222222', thickness: '1122222222222' },
  thick: { rows: '4333222223333', thickness: '1233333333332' },
  stern: { rows: '2222222334455', thickness: '1233333333332' },
  sharp: { rows: '3211112223344', thickness: '1112222222221' },
  severe: { rows: '2100112233445', thickness: '1111222222221' },
  bushy: { rows: '5443333333333', thickness: '2334434434332' },
};

const BROW_PAIR = [
  { outer: 41, inward: 1, columns: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] },
  { outer: 68, inward: -1, columns: [1, 2, 4, 5, 6, 8, 9, 10, 11, 12] },
];

/**
 * @param {string} name
 * @param {number[][]} bends How far the [outer, inner] ends drop, for each brow or for both.
 * @returns {Mark}
 */
export function brows(name, ...bends) {
  const { rows, thickness } = named(BROWS, name);
  return (face) =>
    BROW_PAIR.forEach(({ outer, inward, columns }, side) => {
      const [outerDrop, innerDrop] = bends[side] ?? bends[0];
      // A brow that already slopes is bent from level, or a stern one could never plead.
      const isBent = outerDrop !== innerDrop;
      columns.forEach((column, step) => {
        const drop = outerDrop + (innerDrop - outerDrop) * (column / 12) ** 1.4;
        const underside = 31 + Math.round(Number((isBent ? BROWS.level.rows : rows)[column]) + drop);
        for (let up = 0; up < Number(thickness[column]); up++) {
          face.set(spotAt(outer + step * inward, underside - up), name === 'bushy' && up > 0 ? '3' : 'e');
        }
      });
    });
}
