import { crowdedBout, savedRun } from './runs.js';
import { edit, savedCareer, savedMatch } from './saves.js';

const UNARMED = { skills: [], items: [] };

/** A match against a Rock purist that has come to its score by those rounds, each a W or an L. */
export function matchAfter(rounds, { mine = UNARMED, theirs = UNARMED, ...point } = {}) {
  return edit(savedMatch({ ...point, mine, theirs }), 'tournament', ({ live: { match } }) => {
    const events = ['N * 1'];
    for (const [index, result] of [...rounds].entries()) {
      const won = result === 'W';
      match.score[won ? 0 : 1]++;
      events.push(
        `R * ${won ? 'P' : 'S'} R n`,
        `S * ${won ? 'a' : 'b'} ${match.score.join(' ')} n`,
        `N * ${index + 2}`,
      );
    }
    Object.assign(match, { round: rounds.length + 1, events: events.join('|') });
  });
}

const trophyLift = (tier) => ({
  storage: () => savedCareer({ tier, phase: 'match_result', playersLeft: 2 }),
  controls: ['continue'],
  frames: [500, 800, 900, 1100, 1500, 2100],
});

/** The game's big moments: a save, the controls that set each off, and the times of its frames in milliseconds. */
export const MOMENTS = {
  versus: {
    storage: () => savedCareer({ tier: 3, phase: 'bracket' }),
    controls: ['continue'],
    frames: [250, 400, 520, 640, 900, 2400],
  },
  'plain-round': {
    storage: () => matchAfter('L', { tier: 2 }),
    controls: ['throw-paper'],
    frames: [0, 160, 800, 1100, 1480, 1650, 1900, 3200],
  },
  gamble: {
    storage: () =>
      matchAfter('', { tier: 3, mine: { skills: ['FORTUNE.1', 'FORTUNE.1.1'], items: ['hot_sauce'] } }),
    controls: ['skill-FORTUNE.1.1', 'use', 'throw-rock'],
    frames: [100, 450, 900, 1300, 1700, 2150, 2600, 4200],
  },
  'match-point': {
    storage: () => matchAfter('WLL', { tier: 4 }),
    controls: ['throw-paper'],
    frames: [0, 1100, 1600, 2200, 2900, 3300, 3900, 5500],
  },
  knockout: {
    storage: () => matchAfter('LLWWLW', { season: 10, tier: 5, playersLeft: 2 }),
    controls: ['throw-paper'],
    frames: [300, 1500, 1850, 2400, 3080, 3400, 4300, 6500],
  },
  'circuit-round': {
    storage: () => savedRun({ step: 1, phase: 'gut-check', stop: 'brute' }),
    door: 'circuit',
    controls: ['keep-left'],
    frames: [60, 400, 700, 900, 1100, 1350, 1600, 1900],
  },
  'circuit-heart-hands': {
    storage: () => crowdedBout('gut-check', ({ run }) => (run.bout.player.signs.right = 'paper')),
    door: 'circuit',
    controls: ['call', 'keep-left'],
    frames: [300, 900, 1600, 2600, 3600, 4600, 5300],
  },
  'circuit-flux': {
    storage: () => savedRun({ phase: 'event' }, ({ run }) => (run.events = ['lost_property'])),
    door: 'circuit',
    controls: ['choose-0'],
    frames: [100, 300, 500, 700, 950, 1200],
  },
  'circuit-strike': {
    storage: crowdedBout,
    door: 'circuit',
    controls: ['keep-left'],
    frames: [400, 700, 1150, 1500, 1900, 2300, 2700, 3200],
  },
  ...Object.fromEntries([1, 2, 3, 4, 5].map((tier) => [`trophy-lift-${tier}`, trophyLift(tier)])),
};
