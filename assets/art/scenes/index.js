import { drawGymDoorway } from './gym-doorway.js';
import { drawHallOfFame } from './hall-of-fame.js';
import { drawLaboratory } from './laboratory.js';
import { drawMenuTile } from './menu-tile.js';
import { drawSolvedWorld } from './solved-world.js';
import { drawTitle } from './title.js';
import { drawUnitedNations } from './united-nations.js';

const INTRO = [drawSolvedWorld, drawLaboratory, drawUnitedNations, drawGymDoorway];

/** @returns {Generator<import('../../lib/pixels.js').Sprite>} */
export function* sprites() {
  yield ['scene/title', drawTitle()];
  yield ['scene/hall', drawHallOfFame()];
  yield ['scene/menu', drawMenuTile()];
  for (const [index, draw] of INTRO.entries()) yield [`intro/${index}`, draw()];
}
