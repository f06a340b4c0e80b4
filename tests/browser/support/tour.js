import { readFileSync } from 'node:fs';
import { edit, savedCareer, savedMatch } from './saves.js';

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
  await visit('jessie-narration');
  await player.tap('jessie-next', 'jessie-next', 'jessie-next', 'jessie-next');
  await visit('jessie');
  await player.hearJessie();
  await player.tap('tree-MYSTIC');
  await visit('tree-choice');
  await player.tap('choose');
  await player.hearJessie();
  await visit('skill-tree-empty');
  await player.tap('add', 'lock-in');
  await visit('pre-season');
  await player.tap('menu', 'settings');
  await visit('settings');
  await player.tap('done', 'resume');
  await player.tap('menu', 'career');
  await visit('career-empty');
  await player.tap('back', 'trophies');
  await visit('trophy-case-empty');
  await player.tap('back', 'characters', 'new-character');
  await player.createCharacter('李小龍 🥋 Zoë');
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
  await visit('versus');
  await player.tap('continue');
  await visit('match-greeting');

  await resume({ season: 9, tier: 5, phase: 'bracket', winPercent: 90 });
  await visit('bracket-world');
  await player.tap('full-field');
  await visit('full-field');
  await player.tap('back');
  await player.tap('menu');
  await visit('menu');
  for (const id of ['career', 'trophies', 'rankings']) {
    await player.tap(id);
    await visit(id);
    await player.tap('back');
  }
  await player.playUntil(({ screen }) => screen === 'match-result');
  await visit('match-result');

  await resume({ tier: 5, phase: 'tournament_summary' });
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

const idsOf = (...trees) =>
  JSON.parse(readFileSync('data/skills.json', 'utf8'))
    .map(({ id }) => id)
    .filter((id) => trees.includes(id.split('.')[0]));

async function buildScreens(player, visit) {
  const training = savedCareer({ name: LONG_NAME, season: 4, phase: 'training' });
  const skills = [...idsOf('MIND').slice(0, 9), ...idsOf('FORTUNE').slice(0, 5)];
  await player.load(edit(training, 'progress', (progress) => Object.assign(progress, { skills })));
  await player.tap('continue', 'node-MIND.1.1.1.2');
  await visit('skill-tree');
  await player.tap('radar');
  await visit('radar');
}

const running = (...ids) => ids.map((id) => ({ id, copies: 1 }));

async function matchScreens(player, visit) {
  const point = { name: LONG_NAME, season: 3, tier: 5 };
  const mine = {
    skills: [...idsOf('MYSTIC', 'FORTUNE'), 'MIND.1'],
    items: [
      'giant_fortune_cookie',
      'espresso_shot',
      'the_jessie_special',
      'clockwork_orange',
      'dead_giveaway',
      'comically_large_fortune_cookie',
    ],
    running: running('focus_group', 'ghost_pepper', 'smart_glasses', 'molasses', 'jessie_did_her_homework'),
  };
  await player.load(
    savedMatch({
      ...point,
      mine,
      theirs: { running: running('hot_sauce', 'carolina_reaper', 'cuckoo_clock') },
    }),
  );
  await player.tap('continue', 'skill-FORTUNE.1.1.1.1');
  await visit('skill');
  await player.tap('use', 'throw-paper');
  await visit('match-gut-check');
  await player.tap('ready');
  await player.playUntil(({ controls }) => controls.some(({ id }) => id === 'throw-rock'));
  await visit('match-crowded');
  await player.tap('log');
  await visit('match-log');
  await player.tap('tab-effects');
  await visit('match-effects');
  await player.tap('tab-odds');
  await visit('match-odds');

  const loot = {
    offers: [{ options: ['comically_large_fortune_cookie', 'project_hail_mary'], cause: null }],
    overflow: mine.items,
  };
  await player.load(savedMatch({ ...point, mine: { ...mine, ...loot } }));
  await player.tap('continue');
  await visit('offer');
  await player.tap('offer-1', 'held-2');
  await visit('overflow');

  const plain = {
    skills: idsOf('MIND').slice(0, 7),
    items: ['espresso_shot', 'dead_giveaway', 'the_jessie_special'],
    running: running('reading_glasses'),
  };
  await player.load(savedMatch({ ...point, name: 'Alex', mine: plain }));
  await player.tap('continue', 'throw-scissors', 'ready', 'skill-MIND.1.1.1', 'use', 'throw-paper', 'ready');
  await visit('match');

  await player.load(savedCareer({ ...point, phase: 'match_result', playersLeft: 2 }));
  await player.tap('continue', 'continue');
  await visit('celebration');
}

/** Goes to every screen, empty and crowded, and calls `visit(name)` at each. */
export async function tour(player, visit) {
  await frontScreens(player, visit);
  await careerScreens(player, visit);
  await buildScreens(player, visit);
  await matchScreens(player, visit);
}
