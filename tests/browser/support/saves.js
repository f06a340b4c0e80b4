import { execFileSync } from 'node:child_process';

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
  const key = Object.keys(storage).find((each) => each.endsWith(`_${bucket}`));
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
