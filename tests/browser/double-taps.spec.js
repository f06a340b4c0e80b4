import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { alwaysWaiting, savedCareer, savedMatch } from './support/saves.js';
import { tour } from './support/tour.js';

/** Controls on which each quick tap is meant to count. */
const STEPPERS = ['earlier', 'next-throw'];

const centreOf = ({ box }) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** A tap that the browser dates `time`, however long it takes to arrive. */
async function tapAt(player, point, time) {
  player.devTools ??= await player.page.context().newCDPSession(player.page);
  const send = (method, event) => player.devTools.send(method, { ...event, timestamp: time / 1000 });
  if (player.hasTouch) {
    await send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  } else {
    for (const type of ['mousePressed', 'mouseReleased'])
      await send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
  }
}

async function hover({ page }, { x, y }) {
  await page.mouse.move(x, y);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Makes every tap a slow double tap whose second half strays a little, and checks that this half does nothing. */
class DoubleTapper extends Player {
  async state() {
    const { screen, text, controls } = await this.look();
    return { screen, text, labels: controls.map(({ label }) => label), storage: await this.storage() };
  }

  async press(control) {
    await this.page.waitForFunction(() => !document.body.hasAttribute('data-busy'), null, { polling: 10 });
    const [{ x, y }, time] = [centreOf(control), Date.now()];
    await tapAt(this, { x, y }, time);
    if (STEPPERS.includes(control.id)) return;
    const strayed = { x: x + 5, y: y - 5 };
    if (!this.hasTouch) await hover(this, strayed); // which may show a preview, as any hover does
    const afterOne = await this.state();
    await tapAt(this, strayed, time + 280);
    expect(await this.state(), `a second tap on ${control.id}`).toEqual(afterOne);
  }
}

for (const name of ['phone', 'phone-landscape', 'laptop']) {
  test.describe(name, () => {
    test.use(DEVICES[name]);

    test('nowhere in the tour does a second tap do anything', async ({ player, page, hasTouch }) => {
      test.slow();
      await player.leaveCanvasBlank();
      // By link, the screen may change between two taps for reasons of its own.
      await tour(new DoubleTapper(page, player.url, hasTouch), async () => {}, { byLink: false });
    });
  });
}

test.describe('on a phone', () => {
  test.use(DEVICES.phone);
  const phaseOf = async (player) => (await player.bucket('tournament')).live.match.phase;

  test('a quick tap elsewhere is taken at once, and so is a key', async ({ player, page }) => {
    await player.resume(alwaysWaiting(savedMatch()));
    await page.waitForFunction(() => !document.body.hasAttribute('data-busy'));
    const time = Date.now();
    await tapAt(player, centreOf(await player.control('throw-rock')), time);
    await tapAt(player, centreOf(await player.control('ready')), time + 50);
    expect(await player.text()).toContain('Round 1');
    await page.keyboard.press('p');
    expect(await phaseOf(player)).toBe('gut_check');
  });

  test('each quick tap on a volume counts', async ({ player }) => {
    await player.open();
    await player.tap('settings');
    const [down, time] = [centreOf(await player.control('music-down')), Date.now()];
    for (const delay of [0, 100, 200]) await tapAt(player, down, time + delay);
    expect(JSON.parse((await player.storage()).srps_meta).settings.musicVolume).toBe(0);
  });

  test('a tap that was aimed at Skip as the round ended picks no throw', async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await player.resume(alwaysWaiting(savedMatch({ mine: { items: [] } })));
    await player.tap('throw-paper', 'ready');
    const [skip, aimedAt] = [centreOf(await player.control('skip')), Date.now() + 500];
    await page.waitForSelector('[data-id="throw-paper"]', { state: 'attached' });
    await tapAt(player, skip, aimedAt);
    expect(await phaseOf(player)).toBe('selection');
    await player.tap('throw-paper');
    expect(await phaseOf(player)).toBe('gut_check');
  });

  test('Lock In asks only while the points left could buy a skill', async ({ player }) => {
    await player.resume(savedCareer({ season: 4, phase: 'training' }));
    await player.tap('add', 'lock-in');
    expect(await player.text()).toMatch(/\d+ points left\nThat is enough for another skill/);
    await player.tap('keep-training', 'lock-in', 'confirm-lock-in');
    expect(await player.screen()).toBe('pre-season');

    await player.load(savedCareer({ phase: 'training' }));
    await player.tap('continue', 'add', 'node-MIND.1.1', 'add', 'lock-in');
    expect(await player.screen()).toBe('pre-season');
  });
});
