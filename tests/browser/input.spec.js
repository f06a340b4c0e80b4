import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { alwaysWaiting, savedCareer, savedMatch } from './support/saves.js';

async function finger(page) {
  const session = await page.context().newCDPSession(page);
  return (type, point) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
}

const middleOf = ({ box }) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

test.describe('touch', () => {
  test.use(DEVICES.phone);

  test('a swipe scrolls and selects nothing', async ({ player, page }) => {
    await player.open();
    await player.signUp();
    const touch = await finger(page);
    const start = middleOf(await player.control('portrait-female_5'));
    await touch('touchStart', start);
    for (let moved = 20; moved <= 240; moved += 20)
      await touch('touchMove', { x: start.x, y: start.y - moved });
    await touch('touchEnd');
    await expect(page.locator('[data-id="portrait-female_1"]')).toHaveCount(0);
    await expect(page.locator('[data-id^="portrait"][aria-pressed]')).toHaveCount(0);
  });

  test('a cancelled touch presses nothing', async ({ player, page }) => {
    await player.open();
    const touch = await finger(page);
    await touch('touchStart', middleOf(await player.control('sign-in')));
    await touch('touchCancel');
    expect(await player.screen()).toBe('title');
  });

  test('a tap is one action on a slow phone', async ({ player, page }) => {
    await player.resume(alwaysWaiting(savedCareer({ phase: 'match' })));
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 6 });
    await player.tap('throw-scissors');
    await player.look();
    expect((await player.bucket('tournament')).live.match).toMatchObject({ round: 1, phase: 'gut_check' });
  });

  test('activating a twin activates its control, and a dialog hides the twins under it', async ({
    player,
    page,
  }) => {
    await player.resume(alwaysWaiting(savedCareer({ phase: 'match' })));
    await player.look();
    await page.locator('[data-id="menu"]').dispatchEvent('click');
    const ids = (await player.look()).controls.map(({ id }) => id);
    expect(ids).toContain('resume');
    expect(ids).not.toContain('throw-rock');
  });
});

test.describe('with animation', () => {
  test.use({ ...DEVICES.laptop, reducedMotion: 'no-preference' });

  test('a round is stored before it is shown, and can be tapped through', async ({ player, page }) => {
    await page.clock.install();
    await player.resume(alwaysWaiting(savedCareer({ phase: 'match' })));
    await player.tap('throw-rock');
    const ready = await player.control('ready');
    await page.clock.pauseAt(Date.now() + 60_000);
    await player.press(ready);
    await page.clock.runFor(500);
    expect((await player.bucket('tournament')).live.match.round).toBe(2);
    expect(await player.text()).not.toContain('your Rock');
    await player.tap('skip');
    await page.clock.resume();
    expect(await player.text()).toContain('Round 1: your Rock');
  });

  test('the intro lasts 45 to 60 seconds', async ({ player, page }) => {
    await page.clock.install();
    await player.open();
    await page.clock.pauseAt(Date.now() + 60_000);
    await player.tap('intro');
    let seconds = 0;
    for (; seconds < 70 && (await player.screen()) === 'intro'; seconds += 0.5)
      await page.clock.fastForward(500);
    expect(seconds).toBeGreaterThanOrEqual(45);
    expect(seconds).toBeLessThanOrEqual(60);
  });
});

test.describe('keyboard', () => {
  test.use(DEVICES.laptop);

  test("the browser's own keys are left alone", async ({ player, page }) => {
    await player.open();
    const prevented = await page.evaluate(() =>
      [
        { key: 'F5' },
        { key: 'F12' },
        { key: 'Tab' },
        ...['l', 'v', '=', 'r'].map((key) => ({ key, ctrlKey: true })),
      ].filter(
        (keys) =>
          !document.body.dispatchEvent(
            new KeyboardEvent('keydown', { ...keys, bubbles: true, cancelable: true }),
          ),
      ),
    );
    expect(prevented).toEqual([]);
  });

  test('typing fires no hotkey, and Enter does not submit while text is being composed', async ({
    player,
    page,
  }) => {
    await player.open();
    await player.signUp();
    await page.keyboard.type('rps 123 ');
    const session = await page.context().newCDPSession(page);
    await session.send('Input.imeSetComposition', { text: 'り', selectionStart: 1, selectionEnd: 1 });
    await page.keyboard.press('Enter');
    await session.send('Input.insertText', { text: '李' });
    expect(await player.screen()).toBe('new-character');
    expect((await player.look()).inputs[0].value).toMatch(/^rps 123 .*李$/);
  });

  test('Enter reveals after a throw is picked or changed by its key', async ({ player, page }) => {
    await player.resume(savedMatch({ mine: { items: ['changed_my_mind'] } }));
    await player.tap('item-0', 'use');
    for (const key of ['s', 'p', 'Enter']) {
      await player.look();
      await page.keyboard.press(key);
    }
    expect(await player.text()).toContain('your Paper beats Rock');
  });

  test('the arrows scroll the gallery to its last portrait', async ({ player, page }) => {
    await player.open();
    await player.signUp();
    await player.tap('portrait-male_1');
    for (let row = 0; row < 16; row++) await page.keyboard.press('ArrowDown');
    expect((await player.control('portrait-male_25')).focused).toBe(true);
  });
});

test('a thumb that rests on the edge blocks no tap', async ({ player, page }) => {
  await player.open();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [thumb, tip] = [
    { x: 2, y: 300, id: 1 },
    { ...middleOf(await player.control('sign-in')), id: 2 },
  ];
  await touch('touchStart', thumb);
  await touch('touchStart', thumb, tip);
  await touch('touchEnd', tip);
  await expect.poll(() => player.screen()).toBe('sign-in');
});

test('the letter keys work on a Russian layout', async ({ player, page }) => {
  await player.resume(alwaysWaiting(savedCareer({ phase: 'match' })));
  await page.locator('body').dispatchEvent('keydown', { key: 'з', code: 'KeyP' });
  expect((await player.bucket('tournament')).live.match.seats.a.stance.pick).toBe('paper');
});

test('small wheel steps scroll as far as one large one, and Ctrl+wheel is left to the browser', async ({
  player,
  page,
}) => {
  const turn = (deltaY, times, ctrlKey = false) =>
    page.evaluate(
      async (options) => {
        const init = {
          ...options,
          clientX: innerWidth / 2,
          clientY: innerHeight / 2,
          bubbles: true,
          cancelable: true,
        };
        let isLeftAlone = true;
        for (let step = 0; step < options.times; step++)
          isLeftAlone &&= document.querySelector('canvas').dispatchEvent(new WheelEvent('wheel', init));
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        return isLeftAlone;
      },
      { deltaY, times, ctrlKey },
    );
  const tops = [];
  for (const times of [1, 61]) {
    await player.load({});
    await player.tap('exhibition', 'opponent');
    await turn(61 / times, times);
    tops.push((await player.control('npc_003')).box.top);
  }
  expect(tops[1]).toBe(tops[0]);
  expect(await turn(100, 1, true)).toBe(true);
});

test('pedals that rest at one end leave a name field alone', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => [{ index: 0, id: 'Pedals', mapping: '', buttons: [], axes: [0, -1] }];
  });
  await player.open();
  await player.tap('sign-in');
  await page.locator('input[name="password"]').pressSequentially('a long secret', { delay: 50 });
  expect((await player.look()).inputs[1]).toMatchObject({ value: 'a long secret', focused: true });
});

test('the file picker opens from a real click', async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    HTMLInputElement.prototype.click = () => (window.openedIn = window.event?.type);
  });
  await player.tap('import');
  await expect.poll(() => page.evaluate(() => window.openedIn)).toBe('click');
});

test('inside a frame, keys arrive after a click, and Space does not scroll the host', async ({
  player,
  page,
}) => {
  await page.route('**/host', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<body style="height:9000px"><iframe src="./" width=800 height=500></iframe>',
    }),
  );
  await page.goto(`${player.url}host`);
  const game = page.frameLocator('iframe').locator('body');
  await expect(game).toHaveAttribute('data-screen', 'title');
  await page.mouse.click(400, 150);
  await page.keyboard.press('Space');
  await expect(game).toHaveAttribute('data-screen', 'match');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
