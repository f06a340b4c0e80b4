import { execFileSync } from 'node:child_process';

/** The localStorage of a career that the engine has played up to a point, winning `winPercent` of its rounds. */
export function savedCareer({ name = 'Alex', seed = 1, winPercent = 100, season = 1, tier = 1, phase }) {
  const options = [name, seed, winPercent, season, tier, phase].map(String);
  return JSON.parse(execFileSync('build/native/make_save', options, { encoding: 'utf8' }));
}
