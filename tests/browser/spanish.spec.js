import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { layoutFaults } from './support/layout.js';
import { savedMatch } from './support/saves.js';
import { tour } from './support/tour.js';

for (const name of ['small-phone', 'phone-landscape']) {
  test.describe(name, () => {
    test.use({ ...DEVICES[name], locale: 'es-MX' });

    test('every screen fits in Spanish', async ({ player }) => {
      test.setTimeout(400_000);
      await player.leaveCanvasBlank();
      await tour(player, async (stop) => expect.soft(await layoutFaults(player), stop).toEqual([]));
    });
  });
}

const expectLanguage = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);

test('Settings changes the language in the middle of a match, fetching it only then, and it lasts', async ({
  player,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => /\/es-\w+\.json$/.test(request.url()) && fetched.push(request));
  await player.resume(savedMatch());
  const [match, rock] = [await player.bucket('tournament'), page.locator('[data-id="throw-rock"]')];
  await player.tap('menu', 'settings', 'language');
  expect([(await player.control('language')).label, fetched]).toEqual(['Language: English', []]);
  await player.tap('language');
  await expectLanguage(page, 'es');
  await expect(page.locator('[data-id="language"]')).toHaveAttribute('aria-label', 'Idioma: Español');
  await player.reload();
  await player.tap('continue');
  await expect(rock).toHaveAttribute('aria-label', /Piedra/);
  expect(await player.bucket('tournament')).toEqual(match);
  await player.tap('menu', 'settings', 'language');
  await expectLanguage(page, 'en');
});

test('a language that cannot be fetched says so', async ({ player, page }) => {
  await page.route('**/es-*.json', (route) => route.abort());
  await player.open();
  await player.tap('settings', 'language', 'language');
  await expect(page.locator('[aria-live]')).toContainText('That language could not be fetched.');
  await expectLanguage(page, 'en');
});

test.describe('a Spanish browser', () => {
  test.use({ locale: 'es-ES' });

  test('is told in Spanish why the game cannot start, with no script of the game to say it', async ({
    player,
    page,
  }) => {
    await page.route('**/game-*.js', (route) => route.abort());
    await page.goto(player.url);
    await expect(page.locator('#cover-message')).toContainText('El juego no');
    await expectLanguage(page, 'es');
  });

  test('is told in Spanish that WebAssembly is off, so its catalogue needs none', async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(player.url);
    await expect(page.locator('#cover-message')).toContainText('El juego necesita WebAssembly');
  });
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  const keptLanguages = (page) =>
    page.evaluate(async () => {
      await navigator.serviceWorker.ready;
      const kept = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return kept.flat().filter(({ url }) => /\/es-\w+\.json$/.test(url)).length;
    });

  test('Spanish is kept once it has been used, and not before', async ({ player, page, site }) => {
    await player.open();
    expect(await keptLanguages(page)).toBe(0);
    await player.tap('settings', 'language', 'language');
    await expect.poll(() => keptLanguages(page)).toBe(1);
    site.withholds = () => true;
    try {
      await player.reload();
      expect((await player.control('play')).label).toBe('Jugar');
    } finally {
      site.withholds = () => false;
    }
  });
});
