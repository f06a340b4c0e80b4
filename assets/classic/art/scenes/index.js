import { drawGymDoorway } from './gym-doorway.js';
import { drawHallOfFame } from './hall-of-fame.js';
import { drawLaboratory } from './laboratory.js';
import { drawSolvedWorld } from './solved-world.js';
import { drawUnitedNations } from './united-nations.js';

const INTRO = [drawSolvedWorld, drawLaboratory, drawUnitedNations, drawGymDoorway];

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  yield ['scene/hall', drawHallOfFame()];
  for (const [index, draw] of INTRO.entries()) yield [`intro/${index}`, draw()];
}
