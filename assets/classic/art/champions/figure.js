import { Relief } from '../../../lib/relief.js';
import { curve, DOWN, placeOf, RIGHT } from '../../../lib/shapes.js';
import { armOf } from '../busts/arms.js';
import { dressed } from '../busts/body.js';
import { bustLegendOf, headLayersOf } from '../busts/compose.js';
import { drawn, unfitted } from '../busts/marks.js';
import { outfitOf } from '../busts/wardrobe.js';
import { PROP_COLOURS } from './props.js';

/** In a bust's frame. The right and bottom are just outside. */
const BOUNDS = { left: -22, top: -22, right: 118, bottom: 128 };
const TRUNK = '36,71 27,76 17,81 20,98 24,120 22,140! 77,140! 75,120 78,98 77,82 67,77 57,72';

/**
 * A champion from the waist up, with the head and outfit of their bust, facing left.
 * @param {import('../portraits/cast.js').Person} person
 * @param {import('./poses.js').Pose} pose
 */
export function figureOf(person, { mood, nod: [right, down] = [0, 0], arms, behind, held }) {
  const layers = Object.fromEntries(headLayersOf(person));
  /** @type {(name: string) => Relief} */
  const nodding = (name) =>
    new Relief([...layers[name]].map(([spot, key]) => [spot + right * RIGHT + down * DOWN, key]));
  const [far, near] = arms.map((path) => armOf(outfitOf(person), curve(path), 0, 0));
  const figure = drawn(behind, unfitted)
    .draw(nodding('back'))
    .draw(dressed(person, far, near, [], TRUNK))
    .draw(nodding('head'))
    .draw(nodding(`face/${mood}`));
  return drawn(held, unfitted, figure)
    .where((spot) => {
      const [x, y] = placeOf(spot);
      return x >= BOUNDS.left && x < BOUNDS.right && y >= BOUNDS.top && y < BOUNDS.bottom;
    })
    .cropped({ ...bustLegendOf(person), ...PROP_COLOURS })
    .pixels.mirrored();
}
