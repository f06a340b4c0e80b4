import { readFileSync } from 'node:fs';
import { crowdedBout, enterCircuit, fillUp, savedRun, veteran } from './runs.js';

const forgetLessons = (profile) => (profile.lessonsHeard = []);

function everything(profile) {
  fillUp(profile);
  veteran(profile);
  profile.run.points = 2;
}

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
  await player.scrollTo('guide');
  await player.tap('guide');
  await visit('circuit-guide');
}

async function fullHands(player, visit) {
  await enterCircuit(player, crowdedBout('show'));
  await visit('circuit-show-full');
  await player.tap('left-paper', 'left-paper');
  await visit('circuit-sign-working');
  await player.tap('close', 'heart');
  await visit('circuit-heart-hands');
  await player.tap('heart', 'show', 'call');
  await visit('circuit-gut-check-full');
  await player.tap('cell-left-left');
  await visit('circuit-cell-working');
  await player.tap('close', 'inspect');
  await visit('circuit-inspect');
  await player.tap('back', 'keep-right', 'log');
  await visit('circuit-log');

  await enterCircuit(player, savedRun({ step: 4, worlds: 2, phase: 'map', stop: 'elite' }, everything));
  await visit('circuit-map');
  await player.tap('portals');
  await visit('circuit-portals-ahead');
  await player.tap('close', 'hands', 'knuckle-5');
  await visit('circuit-hands-full');
  await player.tap('gild');
  await visit('circuit-gild');
  await player.tap('close', 'radar');
  await visit('circuit-radar');
  await player.tap('paths');
  await visit('circuit-paths');
  await player.tap('back', 'close', 'sign-scissors');
  await visit('circuit-stances');

  await enterCircuit(player, savedRun({ step: 4, phase: 'forge' }, everything));
  await visit('circuit-forge');
  await player.scrollTo('fuse');
  await player.tap('fuse', 'knuckle-0', 'knuckle-4');
  await visit('circuit-fuse');
}

async function betweenRuns(player, visit) {
  const open = async (id) => {
    await player.scrollTo(id);
    await player.tap(id);
  };
  await enterCircuit(player, savedRun({ step: 4, worlds: 3, phase: 'won' }, veteran));
  await visit('circuit-won');
  await open('picture');
  await visit('circuit-card');
  await player.tap('back', 'again');
  await visit('circuit-door-veteran');
  for (const [id, exit] of [
    ['daily', 'close'],
    ['enter-code', 'close'],
    ['wardrobe', 'close'],
    ['history', 'back'],
  ]) {
    await open(id);
    await visit(`circuit-${id}`);
    await player.tap(exit);
  }
  await player.scrollTo('rule-pack');
  await player.upload('rule-pack', readFileSync('docs/example-circuit-pack.json'));
  await visit('circuit-rule-pack');
  await player.tap('decline');
  await open('gallery');
  await visit('circuit-gallery');
  await open('shelf-foes');
  await visit('circuit-shelf');
}

const STOPS = {
  'circuit-wave': { worlds: 2, phase: 'show', stop: 'wave' },
  'circuit-event': { phase: 'event' },
  'circuit-outcome': { phase: 'outcome' },
  'circuit-opening': { worlds: 2, phase: 'opening' },
  'circuit-relic': { phase: 'relic' },
  'circuit-recruit': { phase: 'recruit' },
  'circuit-mastery': { step: 4, phase: 'mastery' },
  'circuit-elite': { phase: 'show', stop: 'elite' },
  'circuit-rest': { phase: 'rest' },

  'circuit-portals': { phase: 'portal' },

  'circuit-lost': { worlds: 2, phase: 'lost' },
};

/** Every screen of the Ring Circuit, as `tour` goes through them. */
export async function circuitScreens(player, visit) {
  await firstRun(player, visit);
  await fullHands(player, visit);
  await betweenRuns(player, visit);
  for (const [name, point] of Object.entries(STOPS)) {
    await enterCircuit(player, savedRun(point, name === 'circuit-wave' ? undefined : forgetLessons));
    await visit(name);
  }
}
