import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** The localStorage of a career that the engine has played up to a point, winning `winPercent` of its rounds. */
export function savedCareer({
  name = 'Alex',
  seed = 1,
  winPercent = 100,
  season = 1,
  tier = 1,
  phase,
  playersLeft = 64,
}) {
  const options = [name, seed, winPercent, season, tier, phase, playersLeft].map(String);
  return JSON.parse(execFileSync('build/native/make_save', options, { encoding: 'utf8' }));
}

/** Changes one bucket of a saved career, as parsed JSON, and returns the storage. */
export function edit(storage, bucket, change) {
  const key = Object.keys(storage).find((each) => each.endsWith(`_${bucket}`) && !each.includes('_copy_'));
  const value = JSON.parse(storage[key]);
  change(value);
  return { ...storage, [key]: JSON.stringify(value) };
}

/** A career at the first pick of a match against a Rock purist, with parts of either seat replaced. */
export function savedMatch({ mine = {}, theirs = {}, ...point } = {}) {
  return edit(savedCareer({ ...point, phase: 'match' }), 'tournament', ({ live: { match } }) => {
    const purist = {
      primaryStrategy: 'puristRock',
      secondaryStrategy: null,
      switchTrigger: null,
      stance: { pick: 'rock', firstPick: 'rock' },
    };
    Object.assign(match.seats.a, mine);
    Object.assign(match.seats.b, purist, theirs);
  });
}

export function withSettings(storage, settings) {
  return edit(storage, 'meta', (meta) => Object.assign(meta.settings, settings));
}

/** With the setting that stops every round in Gut Check. */
export const alwaysWaiting = (storage) => withSettings(storage, { waitsInGutCheck: true });

/** A career at a bracket, about to meet a rival to whom it has lost every match so far. */
export function savedRematch(point = {}) {
  const storage = savedCareer({ ...point, season: 4, phase: 'bracket', winPercent: 20 });
  const { seeds } = JSON.parse(Object.entries(storage).find(([key]) => key.endsWith('_tournament'))[1]).live;
  const id = seeds.at(-1 - seeds.indexOf('player'));
  return {
    rival: JSON.parse(readFileSync('data/classic/roster.json', 'utf8')).find((each) => each.id === id),
    storage: edit(storage, 'stats', ({ matches }) =>
      matches.forEach((match) => Object.assign(match, { opponent: id, won: false })),
    ),
  };
}

/** A career at a late World's bracket, about to meet a champion. */
export function savedBracketAgainstAChampion(point = {}) {
  const storage = savedCareer({ ...point, season: 7, tier: 5, phase: 'bracket' });
  return edit(storage, 'tournament', ({ live: { seeds } }) => {
    const opposite = seeds.length - 1 - seeds.indexOf('player');
    seeds[seeds.indexOf('npc_095')] = seeds[opposite];
    seeds[opposite] = 'npc_095';
  });
}

export const idsOf = (...trees) =>
  JSON.parse(readFileSync('data/classic/skills.json', 'utf8'))
    .map(({ id }) => id)
    .filter((id) => trees.includes(id.split('.')[0]));

export const running = (...ids) => ids.map((id) => ({ id, copies: 1 }));

export const FULL_KIT = {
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

/** The busiest match screen. */
export function crowdedMatch(point = { season: 3, tier: 5 }) {
  return savedMatch({
    ...point,
    mine: FULL_KIT,
    theirs: { running: running('hot_sauce', 'carolina_reaper', 'cuckoo_clock') },
  });
}

export const withoutCopies = (storage) =>
  Object.fromEntries(Object.entries(storage).filter(([key]) => !key.includes('_copy_')));

/** A file that the release of format 2 wrote. */
export const released = (name) => readFileSync(`tests/fixtures/saves/2-${name}.json`, 'utf8');
