import { Pixels, seeded } from '../../../lib/pixels.js';
import { Frieze, centred, pick, range, stepped } from '../../../lib/scenery.js';
import { spectator } from '../../../lib/spectators.js';
import { CROWD_WIDTH, HEIGHT } from './layout.js';

/** @typedef {import('../../../lib/spectators.js').Pose} Pose */

const HEADROOM = 24;

/** A row's people recur after this many pixels, which keeps the download small. */
const REPEAT = { near: 96, middle: 64, far: 32 };

/**
 * @param {import('./layout.js').Stand} stand
 * @param {string[]} shirts
 * @param {Pose} pose
 */
function drawStand(stand, shirts, pose) {
  const { distance, rows, spacing, turnout, lighting, aisle = 0, glowSticks, person } = stand;
  const repeat = person ? CROWD_WIDTH : REPEAT[distance];
  const people = new Frieze(CROWD_WIDTH, HEIGHT);
  const sticks = new Frieze(CROWD_WIDTH, HEIGHT);
  rows.forEach((feet, row) => {
    for (const seat of range((row % 2) * (spacing >> 1), CROWD_WIDTH, spacing)) {
      const random = seeded(feet * CROWD_WIDTH + (seat % repeat));
      if (random() > turnout || Math.abs(seat - CROWD_WIDTH / 2) < aisle) continue;
      const figure = person?.(pose, shirts, random) ?? spectator(distance, pose, shirts, random);
      const x = seat + (distance === 'far' ? 0 : pick([-1, 0, 1], random));
      const jump = pick([1, 2], random);
      const top = feet - figure.height + pick([0, 1], random) - (pose === 'cheer' ? jump : 0);
      centred(people, figure, x, top);
      if (!glowSticks || random() > 0.16) continue;
      const colour = pick(glowSticks, random);
      const [gripX, gripY] = [x + (figure.width >> 1) - 1, top + (pose === 'cheer' ? 0 : 5)];
      const tipX = gripX + { still: -1, sway: 1, cheer: 0 }[pose];
      sticks.line(gripX, gripY, tipX, gripY - 3, colour).set(tipX, gripY - 3, stepped(colour, 1));
    }
  });
  return people.recoloured(lighting).draw(sticks);
}

/**
 * One frame of a venue's crowd, with holes where fixtures stand before either of its two repeats.
 * @param {import('./layout.js').Venue} venue
 * @param {Frieze} fixtures
 * @param {Pose} pose
 */
export function drawCrowd({ stands, shirts }, fixtures, pose) {
  const crowd = new Pixels(CROWD_WIDTH, HEIGHT);
  for (const stand of stands) crowd.draw(drawStand(stand, shirts, pose));
  const top = stands[0].rows[0] - HEADROOM;
  /** @type {(x: number, y: number) => boolean} */
  const hidden = (x, y) => [-0.5, 0.5].some((shift) => fixtures.get(x + shift * CROWD_WIDTH, y));
  return new Pixels(CROWD_WIDTH, HEIGHT - top).fill((x, y) =>
    hidden(x, y + top) ? null : crowd.get(x, y + top),
  );
}
