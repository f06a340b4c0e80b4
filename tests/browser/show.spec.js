import { DEVICES } from './support/devices.js';
import { Film } from './support/film.js';
import { expect, test } from './support/fixtures.js';
import { matchAfter } from './support/moments.js';
import { edit, idsOf, running, savedCareer } from './support/saves.js';

test.use(DEVICES.laptop);

const has = (id) => (view) => view.controls.some((control) => control.id === id);
const isResult = ({ screen }) => screen === 'match-result';
const placeOf = (lines, pattern) => lines.findIndex((line) => pattern.test(line));

async function filmed(player, storage, ...ids) {
  await player.resume(storage);
  const film = await Film.start(player);
  await film.activate(...ids);
  return film;
}

test('a plain round is one tap, and a hint makes Gut Check wait', async ({ player }) => {
  await player.resume(matchAfter('', { mine: { skills: [], items: ['focus_group'] } }));
  await player.tap('throw-rock');
  expect(await player.text()).toContain('Round 2: pick your throw');
  await player.tap('item-0', 'use', 'throw-rock');
  expect(await player.text()).toContain('Gut Check: switch, or tap Ready');
});

test('the bracket leads through the face-off into the match with no second tap', async ({ player }) => {
  const film = await filmed(player, savedCareer({ phase: 'bracket' }), 'continue');
  expect(await film.linesUntil(has('throw-rock'))).toContain('VS');
});

test('match point is announced after the round that brings it', async ({ player }) => {
  const film = await filmed(player, matchAfter('W'), 'throw-paper');
  const lines = await film.linesUntil(has('throw-rock'));
  expect(placeOf(lines, /^Match point$/)).toBeGreaterThan(placeOf(lines, /Round 2: your Paper beats Rock/));
});

test('a gamble is rolled at its odds before the hands show who won', async ({ player }) => {
  const mine = { skills: ['FORTUNE.1.1', 'FORTUNE.1.1.1'], items: [] };
  const film = await filmed(player, matchAfter('', { mine }), 'skill-FORTUNE.1.1', 'use', 'throw-rock');
  const lines = await film.linesUntil(has('throw-rock'));
  const order = [/Your luck/, /It (holds|fails)!/, /The throws did not count/].map((pattern) =>
    placeOf(lines, pattern),
  );
  expect(lines).toContain('85%');
  expect(order[0]).toBeGreaterThan(-1);
  expect(order).toEqual(order.toSorted((a, b) => a - b));
});

for (const [rounds, call] of [
  ['LLWW', 'Comeback!'],
  ['WW', 'Sweep!'],
]) {
  test(`${call} is called before any dialog`, async ({ player }) => {
    const mine = {
      skills: ['FORTUNE.1'],
      items: ['padlock', 'molasses', 'hot_sauce'],
      overflow: [],
      running: running('comically_large_fortune_cookie'),
    };
    const film = await filmed(player, matchAfter(rounds, { mine }), 'throw-paper');
    expect(await film.linesUntil(has('take-loot'))).toEqual(expect.arrayContaining(['Victory!', call]));
  });
}

test("nothing is asked about the items of a season's last round", async ({ player }) => {
  const mine = { skills: idsOf('FORTUNE'), items: ['padlock', 'molasses', 'hot_sauce'] };
  await player.resume(matchAfter('LWLWLW', { tier: 5, playersLeft: 2, mine }));
  await player.tap('throw-paper');
  expect(isResult(await player.look())).toBe(true);
});

test('the cause of a result stays in view when loot comes with it', async ({ player, page }) => {
  const mine = {
    skills: ['MIND.1', 'FORTUNE.1'],
    items: ['fait_accompli'],
    running: [{ id: 'hot_sauce', copies: 3 }],
    winStreak: 1,
  };
  await player.resume(matchAfter('W', { mine }));
  await player.tap('item-0', 'use', 'throw-rock');
  const lines = (await player.text()).split('\n');
  // What has given way is spoken before what is shown.
  expect(placeOf(lines, /Hot Sauce brings you/)).toBeGreaterThan(-1);
  expect(placeOf(lines, /Hot Sauce brings you/)).toBeLessThan(placeOf(lines, /It was settled all along/));
  await expect(page.locator('body')).not.toHaveAttribute('data-clipped');
});

test('a use that is certain to do nothing is refused with the reason', async ({ player }) => {
  const theirs = { skills: [], items: [], running: running('fait_accompli') };
  await player.resume(matchAfter('', { mine: { items: ['mystic_pizza'] }, theirs }));
  await player.tap('item-0');
  expect(await player.control('use')).toMatchObject({
    disabled: true,
    label: expect.stringContaining('the rival has forced this round'),
  });
});

test('a Hail Mary from behind is a knockout on the result and in the bracket', async ({ player }) => {
  const mine = { skills: [], items: [], running: running('project_hail_mary') };
  await player.resume(matchAfter('LL', { mine }));
  await player.tap('throw-paper');
  expect(await player.text()).toMatch(/Victory![^]*Score KO[^]*Decided by Project Hail Mary/);
  await player.tap('continue');
  expect(await player.text()).toMatch(/Alex\nKO|Alex KO/);
});

test('after a defeat Jessie names what was left unused', async ({ player }) => {
  const storage = matchAfter('LL', { mine: { skills: [], items: ['wish_upon_a_star'] } });
  await player.resume(edit(storage, 'meta', ({ settings }) => (settings.jessie = true)));
  await player.tap('throw-scissors');
  await player.hearJessie();
  expect(await player.text()).toContain('You were still holding Wish Upon a Star');
});

test('an icon is named while the mouse is over it', async ({ player, page }) => {
  await player.resume(matchAfter('', { mine: { skills: [], items: ['padlock'] } }));
  const { box } = await player.control('item-0');
  const beside = { x: box.right + 12, y: box.top - 36, width: 20, height: 24 };
  await page.mouse.move(600, 5);
  const before = await page.screenshot({ clip: beside });
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await expect.poll(async () => before.equals(await page.screenshot({ clip: beside }))).toBe(false);
});

test("an exhibition's picker reads an icon without changing the build", async ({ player }) => {
  await player.open();
  await player.tap('exhibition', 'items', 'MIND-0', 'held-0');
  expect(await player.text()).toContain('Yours: 2 of 3');
  await player.tap('change');
  expect(await player.text()).toContain('Yours: 1 of 3');
});

test('a node shows its role and what counters it', async ({ player }) => {
  await player.resume(savedCareer({ phase: 'tree_choice' }));
  await player.tap('tree-FORTUNE', 'choose', 'node-FORTUNE.1.1');
  expect(await player.text()).toMatch(/Offence\. Active[^]*Stopped by: The Cooler/);
});
