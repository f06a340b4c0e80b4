// Heaps round puffs into clouds, wool and foliage.
import { moved, oval, points, union, within } from './forms.js';

/**
 * Adds a puff for each "x,y,radius", from back to front. Each is lit on its own, and one line goes around them all.
 * @param {import('./figure.js').Figure} figure
 * @param {string} path
 * @param {import('./materials.js').Material} material
 * @param {(x: number, y: number, radius: number) => import('./forms.js').Form} shape
 */
export function billow(figure, path, material, shape = oval) {
  const puffs = points(path).map(([x, y, radius]) => ({ form: shape(x, y, radius), radius }));
  figure.solid(union(...puffs.map(({ form }) => form)), material, { bands: '1' });
  for (const { form, radius } of puffs) {
    const step = Math.ceil(radius / 5);
    figure
      .plane(form, material, 1)
      .plane(within(form, moved(form, -step, -step - 1)), material, 2)
      .plane(within(form, moved(form, -2 * step, -3 * step - 1)), material, 3);
  }
  return figure;
}
