import { PNG } from 'pngjs';
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';

import { alwaysWaiting, savedCareer } from './support/saves.js';

test.use(DEVICES.phone);

test('a damaged download is explained, with the saves and a way to try again', async ({ player, page }) => {
  await page.route('**/game-*.xz', (route) => route.fulfill({ body: Buffer.from([0, 97, 115, 109, 1]) }), {
    times: 1,
  });
  await player.open(savedCareer({ phase: 'match' }));
  await expect(page.getByText('The game could not start')).toBeVisible();
  const { bytes } = await player.download('export-raw');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'title');
  await player.load({});
  await player.upload('import', bytes);
  await player.tap('confirm-import', 'forgot');
  await player.submit({ username: 'ann', password: 'new' });
  await player.tap('play-0');
  expect(await player.screen()).toBe('match');
});

test('a script that cannot be fetched is explained, after one reload', async ({ player, page }) => {
  let requests = 0;
  await page.route('**/game-*.js', (route) => route.fulfill({ status: (requests++, 404) }));
  await page.goto(player.url, { waitUntil: 'commit' });
  await expect(page.getByText('its script could not be fetched')).toBeVisible();
  expect(requests).toBe(2);
});

test.describe('a lost picture', () => {
  let picture;
  test.beforeEach(async ({ player, page }) => {
    await player.resume(alwaysWaiting(savedCareer({ phase: 'match' })));
    await player.tap('throw-rock');
    const ready = await player.control('ready');
    picture = await page.screenshot();
    await page.evaluate(() => {
      window.context = document
        .querySelector('canvas')
        .getContext('webgl')
        .getExtension('WEBGL_lose_context');
      window.context.loseContext();
    });
    await expect(page.locator('body')).toHaveAttribute('data-busy');
    await player.press(ready);
  });

  const expectSamePicture = async ({ player, page }) => {
    expect((await player.bucket('tournament')).live.match.phase).toBe('gut_check');
    await expect.poll(async () => (await page.screenshot()).equals(picture)).toBe(true);
  };

  test('is rebuilt when the browser gives it back', async ({ player, page }) => {
    await page.evaluate(() => window.context?.restoreContext());
    await expectSamePicture({ player, page });
  });

  test('returns by a reload when it does not', async ({ player, page }) => {
    await page.waitForEvent('load');
    await expectSamePicture({ player, page });
  });
});

test('the game plays without WebGL', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await player.resume(alwaysWaiting(savedCareer({ phase: 'match' })));
  await player.playUntil(({ screen }) => screen === 'match-result');
  const { data } = PNG.sync.read(await page.screenshot());
  expect(new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size).toBeGreaterThan(30);
});

test('turning the phone while the game loads leaves every control in reach', async ({ player, page }) => {
  await page.route('**/game-*.xz', async (route) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await route.continue();
  });
  await player.open();
  for (const { box } of (await player.look()).controls) {
    expect(box.right).toBeLessThanOrEqual(844.5);
    expect(box.bottom).toBeLessThanOrEqual(390.5);
  }
  await player.tap('sign-in');
  expect(await player.screen()).toBe('sign-in');
});

test.describe('with animation', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('five idle seconds draw at most 60 frames, and the next tap works', async ({ player, page }) => {
    await page.clock.install();
    await player.resume(alwaysWaiting(savedCareer({ phase: 'match' })));
    await player.look();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.evaluate(() => {
      const { clear } = WebGLRenderingContext.prototype;
      window.drawn = 0;
      WebGLRenderingContext.prototype.clear = function (mask) {
        window.drawn++;
        clear.call(this, mask);
      };
    });
    await page.clock.runFor(5000);
    const drawn = await page.evaluate(() => window.drawn);
    expect(drawn).toBeGreaterThan(0);
    expect(drawn).toBeLessThanOrEqual(60);
    await player.tap('throw-rock');
    expect((await player.bucket('tournament')).live.match.phase).toBe('gut_check');
  });
});

async function expectEvenPixels(page, screenshot) {
  const zoom = await page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    return Math.round((canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width);
  });
  const { data, width, height } = PNG.sync.read(screenshot);
  const at = (x, y) => data.readUInt32BE((y * width + x) * 4);
  let uneven = 0;
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) if (at(x, y) !== at(x - (x % zoom), y - (y % zoom))) uneven++;
  }
  expect(zoom).toBeGreaterThan(1);
  expect(uneven).toBe(0);
}

test('pixels stay even when the pixel ratio changes', async ({ player, page }) => {
  await player.open();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 400,
    height: 800,
    deviceScaleFactor: 1.5,
    mobile: true,
  });
  await page.waitForFunction(() => document.querySelector('canvas').width === 300);
  const { data } = await session.send('Page.captureScreenshot');
  await expectEvenPixels(page, Buffer.from(data, 'base64'));
});

for (const name of ['small-phone', 'phone', 'android', 'laptop', 'laptop-scaled']) {
  test.describe(name, () => {
    test.use(DEVICES[name]);

    test('every canvas pixel is the same whole number of device pixels', async ({ player, page }) => {
      await player.open();
      await expectEvenPixels(page, await page.screenshot());
    });
  });
}
