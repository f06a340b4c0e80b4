import { savedCareer } from './saves.js';

/** As wide as a name can be in the pixel font. */
const LONG_NAME = 'Wolfgang Mwamwam';

async function frontScreens(player, visit) {
  await player.open();
  await visit('title');
  await player.tap('sign-in', 'forgot');
  await player.submit({ username: 'nobody', password: 'x' });
  await visit('reset-password');
  await player.tap('back');
  await visit('sign-in');
  await player.tap('back', 'new-account');
  await player.submit({ username: 'a name that is far too long', password: 'x' });
  await visit('new-account');
  await player.submit({ username: LONG_NAME });
  await player.tap('more');
  await visit('intro');
  await player.tap('skip', 'portrait-male_2', 'submit');
  await visit('new-character');
  await player.submit({ character: LONG_NAME });
  await visit('pre-season');
  await player.tap('menu', 'career');
  await visit('career-empty');
  await player.tap('back', 'trophies');
  await visit('trophy-case-empty');
  await player.tap('back', 'characters', 'new-character');
  await player.submit({ character: '李小龍 🥋 Zoë' });
  await player.tap('menu', 'characters');
  await visit('characters');
  await player.tap('delete-0');
  await visit('delete-character');
  await player.tap('keep', 'back');
  await visit('title-returning');
}

async function careerScreens(player, visit) {
  const resume = async (point) => {
    await player.load(savedCareer({ name: LONG_NAME, ...point }));
    await player.tap('continue');
  };
  await resume({ phase: 'bracket' });
  await visit('bracket-local');
  await player.tap('continue');
  await visit('match-greeting');

  await resume({ season: 9, tier: 5, phase: 'bracket', winPercent: 85 });
  await visit('bracket-world');
  await player.tap('full-field');
  await visit('full-field');
  await player.tap('back', 'continue', 'throw-rock', 'ready', 'throw-paper', 'ready');
  await visit('match');
  await player.tap('throw-scissors');
  await visit('match-gut-check');
  await player.tap('menu');
  await visit('menu');
  for (const id of ['career', 'trophies', 'rankings']) {
    await player.tap(id);
    await visit(id);
    await player.tap('back');
  }
  await player.playUntil(({ screen }) => screen === 'match-result');
  await visit('match-result');

  await resume({ season: 2, tier: 5, phase: 'tournament_summary' });
  await visit('tournament-won');
  await player.tap('full-field');
  await visit('full-field-finished');
  await player.tap('back', 'continue');
  await visit('season-won');
  await player.tap('continue', 'tab-hall-of-fame');
  await visit('standings');

  await resume({ phase: 'tournament_summary', winPercent: 0 });
  await visit('tournament-lost');
  await player.tap('continue');
  await visit('season-lost');
  await resume({ season: 10, phase: 'finished' });
  await visit('career-end-inducted');
  await resume({ season: 10, phase: 'finished', winPercent: 55 });
  await visit('career-end');
}

/** Goes to every screen, empty and crowded, and calls `visit(name)` at each. */
export async function tour(player, visit) {
  await frontScreens(player, visit);
  await careerScreens(player, visit);
}
