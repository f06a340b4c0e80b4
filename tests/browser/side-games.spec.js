import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { savedCareer } from './support/saves.js';

test.use({
  ...DEVICES.laptop,
  timezoneId: 'Pacific/Auckland',
  permissions: ['clipboard-read', 'clipboard-write'],
});

const finishChallenge = (player) =>
  player.playUntil(({ controls }) => controls.some(({ id }) => id === 'share'));

test('a newcomer is in an exhibition in two taps', async ({ player }) => {
  await player.open();
  await player.tap('exhibition', 'play');
  expect(await player.screen()).toBe('match');
  await player.playUntil(({ screen }) => screen === 'exhibition');
  expect(await player.bucketKeys()).toEqual(['srps_side_guest']);
});

test('an exhibition takes any build against anyone, and leaves the career as it was', async ({ player }) => {
  const storage = savedCareer({ phase: 'match' });
  await player.open(storage);
  await player.tap('exhibition', 'opponent');
  await player.scrollTo('npc_012');
  const opponent = (await player.control('npc_012')).label.split('. ')[0];
  await player.tap(
    'npc_012',
    'skills',
    'MIND-3',
    'change',
    'back',
    'items',
    'MIND-0',
    'change',
    'back',
    'play',
    'skill-MIND.1.1.1',
    'use',
  );
  expect(await player.text()).toContain(opponent);
  expect((await player.control('item-2')).label).toBe('Espresso Shot');
  await player.throw('rock');
  await player.tap('menu', 'leave', 'back', 'continue');
  expect(await player.text()).toContain('Season 1');
  const career = (values) =>
    Object.entries(values)
      .filter(([key]) => key.includes('char_'))
      .sort();
  expect(career(await player.storage())).toEqual(career(storage));
});

test('an exhibition and its set-up survive a reload', async ({ player }) => {
  await player.open();
  await player.tap('exhibition', 'opponent', 'npc_003', 'items', 'MIND-0', 'change', 'back');
  const setUp = await player.look();
  await player.reload();
  await player.tap('exhibition');
  expect((await player.look()).controls.map(({ label }) => label)).toEqual(
    setUp.controls.map(({ label }) => label),
  );
  expect(await player.text()).toBe(setUp.text);
  await player.tap('play');
  await player.throw('rock');
  const afterOneThrow = await player.text();
  await player.reload();
  await player.tap('exhibition', 'play');
  expect(await player.text()).toBe(afterOneThrow);
});

test('a linked challenge survives a reload, and a full stop after its link', async ({ player, page }) => {
  await page.goto(`${player.url}?challenge=pub-quiz.`);
  await player.tap('play');
  await player.throw('rock');
  const afterOneThrow = await player.text();
  await player.reload();
  await player.tap('play');
  expect(await player.text()).toBe(afterOneThrow);
});

test('a daily that is begun before midnight is finished after it, and the open screen moves on', async ({
  player,
  page,
}) => {
  await page.clock.install({ time: '2027-03-01T23:50:00Z' });
  await player.open();
  await player.tap('daily');
  expect(await player.text()).toContain('Day ends at 1:00 PM');
  await player.tap('play');
  await player.throw('rock');
  await page.clock.setSystemTime('2027-03-02T00:05:00Z');
  await player.reload();
  await player.tap('daily');
  expect(await player.text()).toContain('finishing it still counts');
  expect((await finishChallenge(player)).text).toContain('1 day, best 1');
  await player.tap('today');
  expect(await player.text()).toContain('2027-03-02');
  await page.clock.fastForward('24:00:00');
  await expect.poll(() => player.text()).toContain('2027-03-03');
});

test("tomorrow's link does not open, and an old one's result is shared as practice", async ({
  player,
  page,
}) => {
  await page.clock.install({ time: '2027-03-01T12:00:00Z' });
  await page.goto(`${player.url}?challenge=2027-03-02`);
  expect(await player.text()).toContain('opens on that day');
  await page.goto(`${player.url}?challenge=2027-02-28`);
  await finishChallenge(player);
  await player.tap('share');
  await expect.poll(() => player.text()).toContain('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('2027-02-28 (practice)');

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('No', 'NotAllowedError'));
    document.execCommand = () => false;
  });
  await player.tap('share');
  await expect.poll(() => player.text()).toContain('Nothing was copied');
});

test('the daily challenge goes by UTC, survives a reload, keeps a streak and is shared by a link', async ({
  player,
  page,
  browser,
}) => {
  await page.clock.install({ time: '2027-03-01T20:00:00Z' });
  await player.open();
  await player.tap('daily');
  expect(await player.text()).toContain('2027-03-01');
  await player.tap('play');
  await player.throw('rock');
  const afterOneThrow = await player.text();
  await player.reload();
  await player.tap('daily', 'play');
  expect(await player.text()).toBe(afterOneThrow);
  await finishChallenge(player);
  await player.tap('share');
  const pasted = await page.evaluate(() => navigator.clipboard.readText());
  expect(pasted).toContain('Streak: 1');

  const friend = new Player(await browser.newPage({ ...DEVICES.laptop, reducedMotion: 'reduce' }), '', false);
  await friend.page.clock.install({ time: '2027-03-01T21:00:00Z' });
  await friend.page.goto(pasted.split('\n').at(-1));
  await friend.tap('play');
  await friend.throw('rock');
  expect(await friend.text()).toBe(afterOneThrow);
  await friend.page.close();

  await page.clock.setSystemTime('2027-03-02T00:30:00Z');
  await player.tap('back', 'daily');
  expect((await finishChallenge(player)).text).toContain('2 days, best 2');
});

test('a link with a bad code is explained', async ({ player, page }) => {
  await page.goto(`${player.url}?challenge=<script>`);
  expect(await player.text()).toContain('1 to 32 letters, digits and hyphens');
  await player.tap('done');
  await expect(page).toHaveURL(player.url);
});
