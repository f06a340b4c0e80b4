import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { savedCareer, savedBracketAgainstAChampion } from './support/saves.js';

test.use(DEVICES.phone);

test('a bye pays its points once, across a reload, and starts the season higher up', async ({
  player,
  page,
}) => {
  await player.load(savedCareer({ season: 2, phase: 'pre_season' }));
  const { points } = await player.bucket('progress');
  await player.tap('continue');
  await player.scrollTo('bye-2');
  await player.tap('bye-2');
  await page.reload();
  await player.playUntil(({ screen }) => screen === 'bracket');
  expect((await player.bucket('progress')).points).toBe(points + 5 + 7);
  expect((await player.bucket('tournament')).live.tier).toBe(3);
});

test('a champion makes an entrance, and a reload during it goes on with the match', async ({
  player,
  page,
}) => {
  await player.load(savedBracketAgainstAChampion());
  await player.tap('continue', 'continue');
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'entrance');
  await page.reload();
  await player.tap('continue');
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'match');
});

for (const [verdict, winPercent, pages] of [
  ['induction', 100, ['match', 'champion', 'rival', 'jessie']],
  ['a career without a win', 0, ['rival', 'jessie']],
]) {
  test(`${verdict} leads through its epilogue to the credits and a new career`, async ({ player }) => {
    await player.load(savedCareer({ season: 10, phase: 'finished', winPercent }));
    await player.tap('continue', 'epilogue');
    const seen = new Set();
    await player.playUntil(({ screen }) => seen.add(screen).has('new-character'));
    expect([...seen]).toEqual([...pages.map((name) => `epilogue-${name}`), 'credits', 'new-character']);
  });
}
