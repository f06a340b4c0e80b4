import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const GUEST = 'srps_circuit_guest';
const FIRST_STANCES = { rock: 'balled_fist', paper: 'splayed', scissors: 'shears' };

const made = {};

/** The localStorage of a guest whose Circuit run a bot has played up to a point. `change` edits the profile. */
export function savedRun({ step = 3, worlds = 1, phase, stop }, change = () => {}) {
  const options = [step, worlds, phase, ...(stop ? [stop] : [])].map(String);
  made[options] ??= execFileSync('build/native/make_run', options, { encoding: 'utf8' });
  const profile = JSON.parse(JSON.parse(made[options])[GUEST]);
  change(profile);
  return { [GUEST]: JSON.stringify(profile) };
}

export const storedProfile = async (player) => JSON.parse((await player.storage())[GUEST]);

const ringsOf = (kinds) => kinds.split(' ').map((kind, index) => ({ kind, level: 5 - (index % 4) }));

/** Both hands and the pouch full, with every gem. */
export function fillUp({ run }) {
  run.hands = {
    left: ringsOf(
      'fire water lightning explosion sword ice power shield chain earth pierce projectile shadow wind signet bellows',
    ),
    right: ringsOf(
      'light plant metal spirit ether gravity time sound reflect magnet speed vampire random luck bracer metronome',
    ),
  };
  run.hands.left[0].gild = 'thirsty';
  run.pouch = ringsOf('delay rewind lightning projectile');
  run.gems = { white: 12, yellow: 3, green: 2, blue: 1, purple: 1, red: 1 };
}

const idsIn = (file) => JSON.parse(readFileSync(`data/circuit/${file}.json`, 'utf8')).map(({ id }) => id);

/** Two of the crew who have a combined skill. */
export function readyCrew() {
  const crew = JSON.parse(readFileSync('data/circuit/crew.json', 'utf8'));
  return ['ruin', 'slay'].map((skill) => ({
    mate: crew.find((each) => each.skill === skill).id,
    life: 30,
    wait: 0,
  }));
}

/** A player who has found and earned nearly everything, and whose run has every stance and a crew. */
export function veteran(profile) {
  const lists = {
    feat: 'feats',
    ring: 'rings',
    pair: 'pairs',
    relic: 'relics',
    foe: 'foes',
    world: 'worlds',
  };
  profile.found = Object.entries(lists).flatMap(([list, file]) =>
    idsIn(file)
      .slice(0, -1)
      .map((id) => `${list}/${id}`),
  );
  Object.assign(profile, { heatsBeaten: 3, garb: { cuff: 'studs' } });
  Object.assign(profile.run, { gifts: 1023, crew: readyCrew() });
}

/** The busiest Gut Check: full hands, a crew, a boss that will outlast the round, and every condition on both sides. */
export const crowdedBout = (phase = 'gut-check', change = () => {}) =>
  savedRun({ step: 4, worlds: 3, phase, stop: 'boss' }, (profile) => {
    fillUp(profile);
    veteran(profile);
    Object.assign(profile.run, {
      relics: ['notebook'],
      studied: [],
      stances: { left: FIRST_STANCES, right: FIRST_STANCES },
    });
    const { player, foe } = profile.run.bout;
    const ids = ['burning', 'bleeding', 'poisoned', 'stunned', 'chilled', 'stoked'];
    for (const corner of [player, foe])
      corner.conditions = Object.fromEntries(ids.map((id) => [id, { amount: 1, rounds: 2 }]));
    player.signs = { left: 'paper', right: 'rock' };
    foe.signs = { left: 'paper', right: 'rock' };
    change(profile);
  });

/** Opens the Circuit on that storage. */
export async function enterCircuit(player, storage) {
  await player.load(storage);
  await player.tap('circuit');
  await player.look();
}
