import { arena } from './arena.js';
import { civicHall } from './civic-hall.js';
import { drawCrowd } from './crowd.js';
import { dome } from './dome.js';
import { gym } from './gym.js';
import { worldStage } from './world-stage.js';

const TIERS = [gym, civicHall, arena, dome, worldStage];

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const [index, venue] of TIERS.entries()) {
    const name = `venue/${index + 1}`;
    const fixtures = venue.fixtures();
    yield [`${name}/back`, venue.room().draw(fixtures)];
    yield [`${name}/crowd0`, drawCrowd(venue, fixtures, 'still')];
    yield [`${name}/crowd1`, drawCrowd(venue, fixtures, 'sway')];
    yield [`${name}/crowd2`, drawCrowd(venue, fixtures, 'cheer')];
    yield [`${name}/front`, venue.front()];
  }
}
