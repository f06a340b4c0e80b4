import { PNG } from 'pngjs';
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { savedCareer } from './support/saves.js';

test.use(DEVICES.phone);

test('a second tab takes over from the first', async ({ player, context, site }) => {
  await player.resume(savedCareer({ phase: 'match' }));
  const second = new Player(await context.newPage(), site.url, true);
  await second.page.goto(site.url);
  await second.tap('continue', 'throw-rock');
  await expect(player.page.getByText('The game is being played in another tab.')).toBeVisible();
});

test('play goes on under a notice when storage is blocked', async ({ player, page }) => {
  await player.open();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await player.reload();
  const view = await player.playUntil(({ screen }) => screen === 'match');
  expect(view.text).toContain("Not saved. This browser's storage is full or blocked.");
});

test('a damaged download is explained, with a way to try again', async ({ player, page }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ body: Buffer.from([0, 97, 115, 109, 1]) }), {
    times: 1,
  });
  await player.open();
  await expect(page.getByText('The game could not start')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'title');
});

for (const name of ['small-phone', 'phone', 'android', 'laptop', 'laptop-scaled']) {
  test.describe(name, () => {
    test.use(DEVICES[name]);

    test('every canvas pixel is the same whole number of device pixels', async ({ player, page }) => {
      await player.open();
      const zoom = await page.evaluate(() => {
        const canvas = document.querySelector('canvas');
        return Math.round((canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width);
      });
      const { data, width, height } = PNG.sync.read(await page.screenshot());
      const at = (x, y) => data.readUInt32BE((y * width + x) * 4);
      let uneven = 0;
      for (let y = 0; y < height - 1; y++) {
        for (let x = 0; x < width - 1; x++) if (at(x, y) !== at(x - (x % zoom), y - (y % zoom))) uneven++;
      }
      expect(zoom).toBeGreaterThan(1);
      expect(uneven).toBe(0);
    });
  });
}
