import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { alwaysWaiting, savedCareer, savedMatch } from './support/saves.js';

test.use(DEVICES.phone);

const seatOf = async (player) => (await player.bucket('tournament')).live.match.seats.a;

test('skills are bought in order, and Lock In waits for one', async ({ player }) => {
  await player.resume(savedCareer({ phase: 'tree_choice' }));
  await player.tap('tree-FORTUNE', 'choose', 'lock-in');
  expect(await player.text()).toContain('Add at least one skill first.');
  await player.tap('node-FORTUNE.1.1', 'add');
  expect(await player.text()).toContain('Add the skill above it first.');
  expect(await player.text()).toContain('Luck 0%');
  await player.tap('node-FORTUNE.1', 'add', 'node-FORTUNE.1.1', 'add');
  expect(await player.text()).toContain('0 points left');
  expect(await player.text()).not.toContain('Luck 0%');
  await player.tap('lock-in');
  expect((await player.bucket('progress')).lockedIn).toEqual(['FORTUNE.1', 'FORTUNE.1.1']);
});

test('mid-season is add-only', async ({ player }) => {
  await player.resume(savedCareer({ phase: 'tuning' }));
  await player.tap('node-MIND.1', 'remove');
  expect(await player.text()).toContain('It is locked in until the off-season.');
});

test('a respec refunds everything, offers the last build and hides the third tree', async ({ player }) => {
  await player.resume(savedCareer({ season: 2, phase: 'training' }));
  const view = await player.look();
  expect(view.text).toContain('115 points left');
  expect(view.controls.map(({ id }) => id)).toContain('node-FORTUNE.1');
  expect(view.controls.map(({ id }) => id).filter((id) => id.startsWith('tab-'))).toEqual([
    'tab-MIND',
    'tab-FORTUNE',
  ]);
  await player.tap(
    'last-build',
    'tab-MIND',
    'node-MIND.1.1',
    'add',
    'node-MIND.1',
    'remove',
    'tab-FORTUNE',
    'add',
    'lock-in',
    'confirm-lock-in',
  );
  expect((await player.bucket('progress')).skills).toEqual(['FORTUNE.1']);
});

test('an active shows its odds, is used, and cools down', async ({ player }) => {
  await player.resume(savedMatch({ mine: { skills: ['FORTUNE.1.1', 'FORTUNE.1.1.1'], items: [] } }));
  await player.tap('skill-FORTUNE.1.1');
  expect(await player.text()).toContain('85% (75% base, raised by Lucky Socks)');
  await player.tap('use', 'throw-rock');
  expect(await player.text()).toMatch(/Alex trusts their luck|Trust My Luck fails/);
  expect((await player.control('skill-FORTUNE.1.1')).label).toContain('Ready in 4 rounds.');
  await player.tap('log');
  expect(await player.text()).toContain('Trust My Luck: 85% (75% base, raised by Lucky Socks)');
});

test('an item is used in each phase, and the throw is changed', async ({ player }) => {
  await player.resume(alwaysWaiting(savedMatch({ mine: { items: ['hot_sauce', 'dead_giveaway'] } })));
  await player.tap('item-0', 'use');
  expect(await player.text()).toContain('Alex has Hot Sauce. For this match.');
  await player.tap('throw-scissors', 'item-0', 'use');
  expect(await player.text()).toContain('they picked Rock');
  await player.tap('throw-paper', 'ready');
  expect(await player.text()).toContain('your Paper beats Rock');
});

test('a second throw and a coin call are asked for', async ({ player }) => {
  await player.resume(savedMatch({ mine: { items: ['espresso_shot', 'lucky_penny'] } }));
  await player.tap('item-0', 'use', 'item-0', 'use', 'throw-scissors', 'heads', 'throw-paper', 'ready');
  expect(await player.text()).toContain('your Paper beats Rock');
});

test('an overflow survives a reload and is settled on one screen', async ({ player }) => {
  const items = ['padlock', 'molasses', 'hot_sauce'];
  await player.resume(savedMatch({ mine: { skills: ['FORTUNE.1.2.1'], items } }));
  await player.tap('skill-FORTUNE.1.2.1', 'use', 'throw-scissors');
  await player.reload();
  const { overflow } = await seatOf(player);
  expect(overflow).toHaveLength(2);
  await player.tap('continue', 'loot-4');
  if ((await player.control('toggle-loot')).label === 'Swap it in') await player.tap('toggle-loot');
  await player.tap('loot-0', 'toggle-loot', 'take-loot');
  const kept = (await seatOf(player)).items;
  expect(kept).toContain(overflow[1]);
  expect(kept).not.toContain('padlock');
  await player.control('throw-rock');
});

test("a round's result keeps what made the throw", async ({ player }) => {
  await player.resume(savedMatch({ mine: { items: ['fortune_cookie'] }, theirs: { skills: [], items: [] } }));
  await player.tap('item-0', 'use', 'throw-rock', 'ready');
  expect(await player.text()).toMatch(/Fortune Cookie makes your throw \w+\.\n(.*\n)*Round 1: your/);
});
