// A vignette for each event: its subject in a pool of lamplight, on a tile that suits any panel.
import { Pixels } from '../../../lib/pixels.js';
import { Figure } from '../foes/figure.js';
import { ENCOUNTERS } from './encounters.js';
import { LANDMARKS } from './landmarks.js';
import { TRADERS } from './traders.js';

const SIZE = 32;
const HORIZON = 26;

/** The wall, the light on it, and the floor. */
const LIGHTS = {
  alley: ['ink1', 'ink2', 'slate0'],
  parlour: ['violet0', 'violet1', 'ink1'],
  lamp: ['wood1', 'wood2', 'wood0'],
  moon: ['blue1', 'blue2', 'green0'],
  ember: ['skin0', 'red0', 'red1'],
  deep: ['cyan0', 'cyan1', 'wood3'],
  leaf: ['ink1', 'green0', 'wood1'],
  snow: ['ink1', 'blue1', 'slate3'],
};

/** @typedef {{ light: keyof typeof LIGHTS, draw: (figure: Figure) => unknown }} Vignette */

/** @param {Vignette} vignette */
function tile({ light, draw }) {
  const [wall, glow, floor] = LIGHTS[light];
  const figure = new Figure();
  draw(figure);
  /** @type {(at: number) => number} */
  const inset = (at) => Math.min(at, SIZE - 1 - at);
  return new Pixels(SIZE, SIZE)
    .fill(wall)
    .ellipse(15, 15, 13, 13, glow)
    .rect(0, HORIZON, SIZE, SIZE - HORIZON, floor)
    .draw(figure.pixels(SIZE, SIZE))
    .map((colour, x, y) => {
      if (inset(x) + inset(y) < 2) return null;
      return inset(x) && inset(y) && inset(x) + inset(y) > 2 ? colour : 'ink0';
    });
}

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const [id, vignette] of Object.entries({ ...ENCOUNTERS, ...TRADERS, ...LANDMARKS })) {
    yield [`event/${id}`, tile(vignette)];
  }
}
