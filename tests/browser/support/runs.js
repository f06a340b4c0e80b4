import { execFileSync } from 'node:child_process';

export const GUEST = 'srps_circuit_guest';

/** The localStorage of a guest whose Circuit run a bot has played up to a point. `change` edits the profile. */
export function savedRun({ step = 3, worlds = 1, phase, stop }, change = () => {}) {
  const options = [step, worlds, phase, ...(stop ? [stop] : [])].map(String);
  const profile = JSON.parse(
    JSON.parse(execFileSync('build/native/make_run', options, { encoding: 'utf8' }))[GUEST],
  );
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

/** The busiest Gut Check: full hands, a boss that will outlast the round, and every condition on both sides. */
export const crowdedBout = (phase = 'gut-check') =>
  savedRun({ worlds: 3, phase, stop: 'boss' }, (profile) => {
    fillUp(profile);
    const { player, foe } = profile.run.bout;
    const ids = ['burning', 'bleeding', 'poisoned', 'stunned', 'chilled', 'stoked'];
    for (const corner of [player, foe])
      corner.conditions = Object.fromEntries(ids.map((id) => [id, { amount: 1, rounds: 2 }]));
    player.signs = { left: 'paper', right: 'rock' };
    foe.signs = { left: 'paper', right: 'rock' };
  });

/** Opens the Circuit on that storage. */
export async function enterCircuit(player, storage) {
  await player.load(storage);
  await player.tap('circuit');
  await player.look();
}
