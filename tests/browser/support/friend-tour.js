import { TestRelay } from '../../relay/relay.js';
import {
  enterLobby,
  followLink,
  invite,
  makeCode,
  reopen,
  storedLink,
  tapInList,
  useRelays,
} from './friends.js';
import { savedRun } from './runs.js';

const LONG_NAME = 'Wolfgang Mwamwam';

const passTo = (player, screen) => player.playUntil((view) => view.screen === screen);

/** Every screen of a match on one device, as `tour` goes through them. */
export async function friendScreens(player, visit) {
  await player.load({});
  await enterLobby(player);
  await player.tap('with-rings');
  await player.fill({ name: LONG_NAME, 'second-name': 'Kit' });
  await visit('friend-setup');
  await player.tap('start');
  await visit('friend-cover');
  await player.tap('uncover');
  await visit('friend-schools');
  await player.tap('school-MIND');
  await visit('friend-draft');
  await player.tap('take-0');
  await visit('friend-hands');
  await passTo(player, 'friend-crew');
  await visit('friend-crew');
  await player.tap('menu');
  await visit('friend-menu');
  await player.tap('taunt');
  await visit('friend-taunts');
  await player.tap('taunt-dare');

  await player.load(endedBout());
  await enterLobby(player);
  await player.tap('resume');
  await visit('friend-bout-over');
  await player.tap('continue');
  await visit('friend-next-show');
  await passTo(player, 'friend-gut-check');
  await visit('friend-gut-check');
  await passTo(player, 'friend-end');
  await visit('friend-end');
  await player.tap('replay');
  await visit('friend-replay');
  await player.tap('back', 'done', 'people');
  await visit('friend-people');
}

/** Bare hands, best of three, in which the first player has just won the first bout with Rock. */
function endedBout() {
  const step = (host, guest = host) => ({
    host: JSON.stringify(host),
    guest: JSON.stringify(guest),
    seed: '0'.repeat(16),
  });
  const round = (hand) => [
    step({ show: hand === 'left' ? ['rock', 'paper'] : ['paper', 'rock'] }, { show: ['scissors', 'paper'] }),
    step({ keep: hand }, { keep: 'left' }),
  ];
  const shared = {
    id: '1'.repeat(16),
    rules: 1,
    terms: { crew: 0, wins: 2, pace: 'live' },
    players: { host: LONG_NAME, guest: 'Kit' },
    steps: [step({ toss: true }), ...['left', 'right', 'left'].flatMap(round)],
    chosen: { host: '', guest: '' },
    holder: 'host',
    roundsSeen: 2,
  };
  return { srps_friend_guest: JSON.stringify({ schemaVersion: 1, shared, links: [] }) };
}

/** The same by link. One browser plays both sides in turn. What they show comes in its own time. */
export async function linkScreens(player, visit) {
  const relay = await TestRelay.start();
  const isOut = () =>
    player.page.waitForFunction(() => JSON.parse(localStorage.srps_friend_guest).links[0].progressOut > 0);
  try {
    await useRelays(player, [relay]);
    await player.load(savedRun({ phase: 'map' }));
    await invite(player, LONG_NAME, 'bare', 'days');
    await makeCode(player);
    await visit('friend-invitation');
    const { secret, hostKey } = await storedLink(player);
    const hosts = await player.storage();

    await player.load({});
    await followLink(player, `${player.url}#match=${secret}${hostKey}`);
    await visit('friend-invited');
    await player.tap('open');
    await player.reach('friend-join');
    await player.fill({ name: 'Kit' });
    await visit('friend-join');
    await player.tap('join');
    await isOut();

    await player.load(hosts);
    await reopen(player);
    await player.reach('friend-show');
    await visit('friend-link-show');
    await relay.kill();
    await player.tap('show');
    await visit('friend-waiting');
    await player.tap('menu', 'leave');
    await visit('friend-lobby');
    await player.tap('back');
    await visit('title-with-a-match');
    await enterLobby(player);
    await tapInList(player, 'invite');
    await visit('friend-link-setup');
    await player.tap('back');
    await tapInList(player, 'send-save');
    await visit('friend-send');
    await player.tap('send-circuit');
    await player.reach('friend-no-relay');
    await visit('friend-no-relay');
  } finally {
    await relay.kill();
  }
}
