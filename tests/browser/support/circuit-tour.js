import { crowdedBout, enterCircuit, fillUp, savedRun } from './runs.js';

const forgetLessons = (profile) => (profile.lessonsHeard = []);

async function firstRun(player, visit) {
  await enterCircuit(player, {});
  await visit('circuit-door');
  await player.tap('school-MIND');
  await visit('circuit-first-round');
  await player.playUntil(({ screen }) => screen === 'circuit-reward');
  await visit('circuit-reward');
  await player.tap('take-0');
  await visit('circuit-new-ring');
  await player.playUntil(({ screen }) => screen === 'circuit-show');
  await visit('circuit-show');
  await player.tap('menu');
  await visit('circuit-menu');
  await player.tap('guide');
  await visit('circuit-guide');
}

async function fullHands(player, visit) {
  await enterCircuit(player, crowdedBout('show'));
  await visit('circuit-show-full');
  await player.tap('left-paper');
  await visit('circuit-sign-working');
  await player.tap('close', 'show');
  await visit('circuit-gut-check-full');
  await player.tap('cell-left-left');
  await visit('circuit-cell-working');
  await player.tap('close', 'inspect');
  await visit('circuit-inspect');
  await player.tap('back', 'keep-right', 'log');
  await visit('circuit-log');

  await enterCircuit(player, savedRun({ worlds: 2, phase: 'map', stop: 'elite' }, fillUp));
  await visit('circuit-map');
  await player.tap('portals');
  await visit('circuit-portals-ahead');
  await player.tap('close', 'hands', 'knuckle-5');
  await visit('circuit-hands-full');
  await player.tap('gild');
  await visit('circuit-gild');
  await player.tap('close', 'radar');
  await visit('circuit-radar');
}

const STOPS = {
  'circuit-crew': { worlds: 2, phase: 'show', stop: 'minions' },
  'circuit-elite': { phase: 'show', stop: 'elite' },
  'circuit-rest': { phase: 'rest' },
  'circuit-forge': { phase: 'forge' },
  'circuit-portals': { phase: 'portal' },
  'circuit-won': { worlds: 3, phase: 'won' },
  'circuit-lost': { step: 0, phase: 'lost' },
};

/** Every screen of the Ring Circuit, as `tour` goes through them. */
export async function circuitScreens(player, visit) {
  await firstRun(player, visit);
  await fullHands(player, visit);
  for (const [name, point] of Object.entries(STOPS)) {
    await enterCircuit(player, savedRun(point, name === 'circuit-crew' ? undefined : forgetLessons));
    await visit(name);
  }
}
