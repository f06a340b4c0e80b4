import { readFileSync } from 'node:fs';
import { circuitScreens } from './circuit-tour.js';
import { friendScreens, linkScreens } from './friend-tour.js';
import { Film } from './film.js';
import { matchAfter } from './moments.js';
import { PAD, pressOnPad } from './pads.js';
import {
  crowdedMatch,
  edit,
  FULL_KIT,
  idsOf,
  released,
  running,
  savedCareer,
  savedBracketAgainstAChampion,
  savedMatch,
  savedRematch,
  withoutCopies,
} from './saves.js';

/** As wide as a name can be in the pixel font. */
const LONG_NAME = 'Wolfgang Mwamwam';

async function newcomerScreens(player, visit) {
  await player.open();
  await visit('title');
  await player.tap('play');
  await visit('practice');
  await player.tap('throw-paper', 'throw-paper');
  await visit('practice-result');
  await player.tap('continue', 'jessie-next', 'jessie-next');
  await visit('meeting');
  await player.hearJessie();
  await player.submit({ character: 'Kit' });
  await player.tap('skip');
  await player.hearJessie();
  await player.tap('menu', 'characters');
  await player.scrollTo('set-password');
  await player.tap('set-password');
  await visit('set-password');
}

async function frontScreens(player, visit) {
  await player.load({});
  await player.tap('sign-in', 'forgot');
  await player.submit({ username: 'nobody', password: 'x' });
  await visit('reset-password');
  await player.tap('back');
  await visit('sign-in');
  await player.tap('new-account');
  await player.submit({ username: 'a name that is far too long', password: 'x' });
  await visit('new-account');
  await player.page.focus('input[name="username"]');
  await pressOnPad(player.page, PAD.a);
  await visit('screen-keyboard');
  await player.tap('key-done');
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
  await visit('jessie-pointing');
  await player.hearJessie();
  await visit('skill-tree-empty');
  await player.tap('add');
  await player.lockIn();
  await visit('pre-season');
  await player.tap('menu', 'settings');
  await visit('settings');
  await player.scrollTo('controls');
  await player.tap('controls', 'tab-keyboard');
  await visit('controls');
  await player.scrollTo('bind-rock-0');
  await player.tap('bind-rock-0');
  await visit('rebind');
  await player.page.keyboard.press('PageDown');
  await visit('binding-conflict');
  await player.tap('swap', 'reset');
  await visit('reset-controls');
  await player.tap('confirm-reset', 'back', 'done', 'resume');
  await player.tap('menu', 'career');
  await visit('career-empty');
  await player.tap('back', 'trophies');
  await visit('trophy-case-empty');
  await player.tap('back', 'characters', 'new-character');
  await player.submit({ character: '李小龍 🥋 Zoë' });
  await visit('skip-lessons');
  await player.tap('skip-lessons');
  await player.tap('menu', 'characters');
  await visit('characters');
  await player.tap('delete-0');
  await visit('delete-character');
  await player.tap('confirm-delete');
  await player.scrollTo('shelf');
  await player.tap('shelf');
  await visit('shelf');
  await player.tap('erase-0');
  await visit('erase-career');
  await player.tap('keep', 'bring-back-0', 'back');
  await visit('title-returning');
}

async function careerScreens(player, visit) {
  const resume = async (point) => {
    await player.load(savedCareer({ name: LONG_NAME, ...point }));
    await player.tap('continue');
  };
  await resume({ phase: 'bracket' });
  await visit('bracket-local');
  const film = await Film.start(player);
  await film.activate('continue');
  await film.advance(2000);
  await visit('versus');
  await film.stop();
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
  await player.tap('details');
  await visit('match-details');

  await resume({ tier: 5, phase: 'tournament_summary' });
  await visit('celebration');
  await player.tap('details');
  await visit('tournament-details');
  await player.tap('full-field');
  await visit('full-field-finished');
  await player.tap('back', 'back', 'continue');
  await visit('season-won');
  await player.tap('details');
  await visit('season-details');
  await player.tap('back', 'continue', 'tab-hall-of-fame');
  await visit('standings');

  await resume({ phase: 'tournament_summary', winPercent: 0 });
  await visit('tournament-lost');
  await player.tap('continue');
  await visit('season-lost');
  await resume({ season: 10, phase: 'finished' });
  await visit('career-end-inducted');
  await resume({ season: 10, phase: 'finished', winPercent: 55 });
  await visit('career-end');
  await player.tap('details');
  await visit('career-end-details');
}

async function storyScreens(player, visit) {
  await player.load(savedCareer({ name: LONG_NAME, season: 7, phase: 'pre_season' }));
  await player.tap('continue');
  await visit('pre-season-byes');
  await player.load(savedBracketAgainstAChampion({ name: LONG_NAME }));
  await player.tap('continue');
  await visit('bracket-champion');
  await player.tap('continue');
  await visit('entrance');
  await player.tap('continue');
  await visit('match-champion');

  await player.load(savedCareer({ name: LONG_NAME, season: 10, phase: 'finished', winPercent: 80 }));
  await player.tap('continue', 'epilogue');
  for (const name of [
    'epilogue-match',
    'epilogue-champion',
    'epilogue-rival',
    'epilogue-jessie',
    'credits',
  ]) {
    await player.playUntil(({ screen }) => screen === name);
    await visit(name);
  }
}

async function buildScreens(player, visit) {
  const training = savedCareer({ name: LONG_NAME, season: 4, phase: 'training' });
  const skills = [...idsOf('MIND').slice(0, 9), ...idsOf('FORTUNE').slice(0, 5)];
  await player.load(edit(training, 'progress', (progress) => Object.assign(progress, { skills })));
  await player.tap('continue', 'node-MIND.1.1.1.2');
  await visit('skill-tree');
  await player.tap('radar');
  await visit('radar');
  await player.tap('close', 'lock-in');
  await visit('points-left');
}

async function matchScreens(player, visit) {
  const point = { name: LONG_NAME, season: 3, tier: 5 };
  await player.load(crowdedMatch(point));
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
    overflow: FULL_KIT.items,
  };
  await player.load(savedMatch({ ...point, mine: { ...FULL_KIT, ...loot } }));
  await player.tap('continue');
  await visit('loot');

  const plain = {
    skills: idsOf('MIND').slice(0, 7),
    items: ['espresso_shot', 'dead_giveaway', 'the_jessie_special'],
    running: running('reading_glasses'),
  };
  await player.load(savedMatch({ ...point, name: 'Alex', mine: plain }));
  await player.tap('continue');
  await player.throw('scissors');
  await player.tap('skill-MIND.1.1.1', 'use');
  await player.throw('paper');
  await visit('match');
  await player.tap('item-1', 'use', 'throw-rock');
  await visit('match-tell');

  await player.load(
    matchAfter('LWLWLW', { ...point, playersLeft: 2, mine: { items: ['wish_upon_a_star'] } }),
  );
  await player.tap('continue');
  await visit('championship-point');
  await player.tap('throw-scissors');
  await visit('match-lost');
  await player.tap('continue');
  await visit('runner-up');
}

async function recordScreens(player, visit) {
  await player.load(savedRematch({ name: LONG_NAME }).storage);
  await player.tap('continue');
  await visit('bracket-marked');
  await player.tap('scouting');
  await visit('scouting-page');
  await player.tap('back', 'continue', 'taunt');
  await visit('taunts');
  await player.tap('taunt-needle');
  await visit('match-taunted');

  await player.load(savedCareer({ name: LONG_NAME, season: 8, phase: 'standings', winPercent: 65 }));
  await player.tap('characters', 'play-0', 'menu', 'scouting');
  await visit('scouting-book');
  await player.tap('back', 'trophies', 'tab-achievements');
  await visit('achievements');
  await player.tap('back', 'codex');
  await visit('codex');
  await player.tap('tab-skills', 'topic-neural-pattern-recognition');
  await visit('codex-entry');
  await player.tap('back');
  await visit('codex-skills');
  await player.tap('back', 'career', 'history', 'earlier');
  await visit('history');
  await player.tap('career-card');
  await visit('career-card');
  await player.load(savedCareer({ name: LONG_NAME, phase: 'match_result' }));
  await player.tap('continue', 'details', 'replay', 'next-throw');
  await visit('replay');
}

async function sideGameScreens(player, visit) {
  await player.load({});
  await player.tap('exhibition');
  await visit('exhibition');
  await player.scrollTo('opponent');
  await player.tap('opponent');
  await visit('exhibition-opponent');
  await player.tap('back');
  await player.scrollTo('skills');
  await player.tap('skills', 'MIND-3', 'change');
  await visit('exhibition-skills');
  await player.tap('back', 'items');
  await visit('exhibition-items');
  await player.page.goto(`${player.url}?challenge=tour`);
  await visit('challenge');
  await player.playUntil(({ controls }) => controls.some(({ id }) => id === 'share'));
  await visit('challenge-finished');
  await player.tap('back', 'daily');
  await visit('daily');
  await player.tap('back', 'exhibition', 'play', 'menu', 'leave');
  await visit('exhibition-left');
}

async function fileScreens(player, visit) {
  await player.load({});
  await player.upload('import', released('everything'));
  await visit('import-everything');
  await player.tap('confirm-import');
  await visit('sign-in-imported');
  await player.load(
    withoutCopies({ ...savedCareer({ name: LONG_NAME, phase: 'bracket' }), srps_acct_ann: '{' }),
  );
  await player.tap('saves', 'recover-0', 'confirm-recover', 'back');
  await player.tap('sign-in', 'new-account');
  await player.submit({ username: 'bob', password: 'x' });
  await player.tap('shelf', 'bring-back-0');
  await visit('claim-career');

  const sound = savedCareer({ name: LONG_NAME, phase: 'bracket' });
  await player.load(edit(sound, 'progress', (progress) => (progress.season = 'one')));
  await visit('title-fault');
  await player.tap('saves');
  await visit('saves');
  await player.scrollTo('recover-0');
  await player.tap('recover-0');
  await visit('recover');
  await player.tap('confirm-recover');
  const buckets = savedCareer({ name: LONG_NAME, season: 2, phase: 'bracket' });
  await player.upload('import', JSON.stringify({ srps: 'storage', schemaVersion: 1, buckets }));
  await visit('import');
  await player.tap('skip', 'back', 'characters', 'new-character');
  await player.upload('rule-pack', readFileSync('docs/example-pack.json'));
  await visit('rule-pack');
  await player.tap('decline');
  await player.upload('rule-pack', '{"srps": "rule-pack", "name": "x", "tunning": {}}');
  await visit('file-refused');
  await player.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await player.tap('done', 'back', 'play-0', 'continue');
  await visit('match-not-saved');
}

/** Goes to every screen, empty and crowded, and calls `visit(name)` at each. */
export async function tour(player, visit, { byLink = true } = {}) {
  await newcomerScreens(player, visit);
  await frontScreens(player, visit);
  await careerScreens(player, visit);
  await storyScreens(player, visit);
  await buildScreens(player, visit);
  await matchScreens(player, visit);
  await recordScreens(player, visit);
  await sideGameScreens(player, visit);
  await fileScreens(player, visit);
  await circuitScreens(player, visit);
  await friendScreens(player, visit);
  if (byLink) await linkScreens(player, visit);
}
