// The shapes that foes are built from. An x of 0 is a foe's centre line, and a y of 0 its top edge.
import { around, along, curve, inside, placeOf, spotAt } from '../../../lib/shapes.js';

/** @typedef {Set<import('../../../lib/shapes.js').Spot>} Form */

/** @type {(path: string) => string[]} */
const wordsOf = (path) => path.trim().split(/\s+/);

/** @type {(path: string) => number[][]} */
export const points = (path) => wordsOf(path).map((word) => word.split(',').map(parseFloat));

/** @type {(path: string) => Form} Within a smooth outline through "x,y x,y! x,y", in which "!" makes a corner. */
export const blob = (path) => inside(curve(path, true));

/** @type {(path: string) => Form} Within straight edges. */
export const facet = (path) => inside(points(path));

/** @type {(path: string) => Form} Around a spine of "x,y,radius" points. */
export const tube = (path) => new Set(around(curve(path)).keys());

/** @type {(...paths: string[]) => Form} Smooth lines, one pixel thick. */
export const strokes = (...paths) => union(...paths.map((path) => along(curve(path))));

/** @type {(...paths: string[]) => Form} Lines with sharp bends, one pixel thick. */
export const zigzags = (...paths) => union(...paths.map((path) => along(points(path))));

/** @type {(path: string) => Form} */
export const dots = (path) => new Set(points(path).map(([x, y]) => spotAt(x, y)));

/** @type {(left: number, top: number, width: number, height: number) => Form} */
export const box = (left, top, width, height) =>
  facet(`${left},${top} ${left + width},${top} ${left + width},${top + height} ${left},${top + height}`);

/** @type {(x: number, y: number, radiusX: number, radiusY?: number) => Form} */
export const oval = (x, y, radiusX, radiusY = radiusX) => radial(x, y, radiusX, radiusY, 48, () => 1);

/** @type {(path: string) => Form[]} A disc for each "x,y,radius". */
export const discs = (path) => points(path).map(([x, y, radius]) => oval(x, y, radius));

/** @type {(x: number, y: number, radiusX: number, radiusY: number, count: number, valley?: number) => Form} An oval with `count` points. */
export const tufted = (x, y, radiusX, radiusY, count, valley = 0.75) =>
  radial(x, y, radiusX, radiusY, count * 2, (step) => (step % 2 ? valley : 1));

/** @type {(x: number, y: number, radiusX: number, radiusY: number, steps: number, reach: (step: number) => number) => Form} */
function radial(x, y, radiusX, radiusY, steps, reach) {
  return inside(
    Array.from({ length: steps }, (_, step) => {
      const angle = (2 * Math.PI * step) / steps;
      return [x + Math.sin(angle) * radiusX * reach(step), y - Math.cos(angle) * radiusY * reach(step)];
    }),
  );
}

/** @type {(half: string) => Form} A symmetrical blob, from its right half between two points on the centre line. */
export function vase(half) {
  const left = wordsOf(half).slice(1, -1).reverse();
  return blob(`${half} ${left.map((word) => `-${word}`).join(' ')}`);
}

/** @type {(...forms: Form[]) => Form} */
export const union = (...forms) => new Set(forms.flatMap((form) => [...form]));

/** @type {(form: Form, cut: Form) => Form} */
export const without = (form, cut) => new Set([...form].filter((spot) => !cut.has(spot)));

/** @type {(form: Form, bounds: Form) => Form} */
export const within = (form, bounds) => new Set([...form].filter((spot) => bounds.has(spot)));

/** @type {(form: Form, right: number, down: number) => Form} */
export const moved = (form, right, down) =>
  new Set([...form].map(placeOf).map(([x, y]) => spotAt(x + right, y + down)));

/** @type {(form: Form, right: number, down: number) => Form} The band along the side that faces [right, down]. */
export const edge = (form, right, down) => without(form, moved(form, -right, -down));

/** @type {(form: Form) => Form} */
export const flipped = (form) => new Set([...form].map(placeOf).map(([x, y]) => spotAt(-1 - x, y)));

/** @type {(form: Form) => Form} A form and its mirror image. */
export const both = (form) => union(form, flipped(form));

/** @type {(form: Form) => Form[]} A form's mirror image and the form, to be lit apart. */
export const eachSide = (form) => [flipped(form), form];
