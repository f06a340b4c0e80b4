import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { savedCareer } from './support/saves.js';

test.use(DEVICES.phone);

const BUNDLE = '**/classic-*.xz';

test("the title does not wait for a mode's bundle, and entering the mode does", async ({ player, page }) => {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route(BUNDLE, (route) => held.then(() => route.continue()));
  await player.open();
  expect(await player.screen()).toBe('title');
  await player.tap('exhibition');
  await expect(page.locator('body[data-busy]')).toHaveAttribute('data-screen', 'loading');
  await page.keyboard.press('Escape');
  await player.tap('daily');
  arrive();
  expect(await player.screen()).toBe('challenge');
  await player.tap('back');
  expect(await player.screen()).toBe('title');
});

test('a bundle that cannot be fetched is explained, costs no save, and can be tried again', async ({
  player,
  page,
}) => {
  const storage = savedCareer({ phase: 'match' });
  await page.route(BUNDLE, (route) => route.fulfill({ status: 503 }));
  await player.open(storage);
  expect(await player.text()).toMatch(/could not be fetched[^]*HTTP 503/);
  await player.tap('back', 'continue');
  expect(await player.screen()).toBe('not-loaded');
  expect(await player.storage()).toEqual(storage);
  await page.unroute(BUNDLE);
  await player.tap('retry');
  expect(await player.screen()).toBe('match');
});

test('a bundle that is empty, cut short, changed or a page is refused, and blocks no later try', async ({
  player,
  page,
}) => {
  const damages = [
    () => '',
    (bytes) => bytes.subarray(0, 9000),
    (bytes) => bytes.fill(7, 9000, 9004),
    () => '<!doctype html><title>Not found</title>',
  ];
  let damage = damages[0];
  await page.route(BUNDLE, async (route) =>
    route.fulfill({ body: damage(await (await route.fetch()).body()) }),
  );
  await player.open(savedCareer({ phase: 'match' }));
  await player.tap('back', 'continue');
  for (damage of damages) {
    await player.tap('retry');
    expect(await player.text()).toContain('did not arrive whole');
  }
  await page.unroute(BUNDLE);
  await player.tap('retry');
  expect(await player.screen()).toBe('match');
});

test("the Circuit's bundle is fetched on entry, and it plays without the career's", async ({
  player,
  page,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.route(BUNDLE, (route) => route.fulfill({ status: 503 }));
  await player.open();
  expect(asked.filter((url) => url.includes('/circuit-'))).toEqual([]);
  await player.tap('circuit');
  await player.playUntil(({ screen }) => screen === 'circuit-map');
});
