import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { crowdedMatch } from './support/saves.js';

/** A window of that many device pixels, at that zoom of the browser's. */
const zoomed = (width, height, zoom) => ({
  viewport: { width: width / zoom, height: height / zoom },
  deviceScaleFactor: zoom,
});

/** How many device pixels make one of the game's, which its text is drawn in. */
const pixelSize = (page) =>
  page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    return Math.round((canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width);
  });

test("the browser's zoom enlarges text, to twice its size", async ({ browser, site }) => {
  const sizes = [];
  for (const zoom of [1, 2, 4]) {
    const page = await browser.newPage(zoomed(1280, 720, zoom));
    await new Player(page, site.url, false).open();
    sizes.push(await pixelSize(page));
    await page.close();
  }
  expect(sizes).toEqual([3, 4, 6]);
});

test.describe('at 400%', () => {
  test.use(DEVICES['zoomed-400']);

  test('a match scrolls only up and down, by the wheel and after the cursor', async ({ player, page }) => {
    await player.resume(crowdedMatch());
    const rock = page.locator('[data-id="throw-rock"]');
    expect((await player.look()).clipped).toBeUndefined();
    await expect(rock).not.toBeInViewport();
    await page.mouse.move(160, 20);
    await page.mouse.wheel(2000, 5000);
    await expect(rock).toBeInViewport({ ratio: 0.99 });
    expect(await page.locator('#game').evaluate((game) => game.scrollLeft)).toBe(0);

    for (let presses = 0; presses < 12; presses++) await page.keyboard.press('ArrowUp');
    await expect(page.locator('[data-id="menu"]')).toBeInViewport({ ratio: 0.99 });
  });
});

test.describe('on a phone', () => {
  test.use(DEVICES.phone);

  test('a page that was pinched larger over a text field can be pinched back anywhere', async ({
    player,
    page,
  }) => {
    await player.open();
    await player.tap('sign-in');
    const session = await page.context().newCDPSession(page);
    const scale = () => page.evaluate(() => visualViewport.scale);
    const pinch = async ({ x, y }, from, to) => {
      const fingers = (gap) => [-1, 1].map((side) => ({ x: x + (side * gap) / 2, y, id: side + 1 }));
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(from) });
      for (let step = 1; step <= 10; step++) {
        const touchPoints = fingers(from + ((to - from) * step) / 10);
        await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };

    const { box } = (await player.look()).inputs[0];
    await pinch({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, 60, 240);
    await expect.poll(scale).toBeGreaterThan(1.5);
    await expect(page.locator('canvas')).toHaveCSS('touch-action', 'pinch-zoom');
    // Chromium scales each touch by the zoom of the last frame drawn, so how far one pinch goes is up to timing.
    for (let pinches = 0; pinches < 5 && (await scale()) > 1; pinches++) {
      const [width, height] = await page.evaluate(() => [visualViewport.width, visualViewport.height]);
      await pinch({ x: width / 2, y: height - 10 }, width * 0.9, 10); // on the bare canvas, far below the fields
    }
    await expect.poll(scale).toBe(1);
    expect(await player.screen()).toBe('sign-in');
  });
});
