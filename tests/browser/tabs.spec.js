import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';

test.use(DEVICES.laptop);

const A_MINUTE = 60_000;
const expectScreen = (page, screen) => expect(page.locator('body')).toHaveAttribute('data-screen', screen);

async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return new Player(page, url, false);
}

/** Holds the game's lock from a page that answers nobody, until its `letGo()`. */
async function silentHolder(context, url) {
  const { page } = await openTab(context, `${url}licences.txt`);
  await page.evaluate(
    () =>
      new Promise((held) =>
        navigator.locks.request('srps_tab', () => new Promise((letGo) => held(void (window.letGo = letGo)))),
      ),
  );
  return page;
}

/** Keeps the page from hearing other tabs, as if it were busy, until its `hear()`. */
const deafen = (page) =>
  page.addInitScript(() => {
    const heard = new Promise((hear) => (window.hear = hear));
    BroadcastChannel.prototype.addEventListener = function (type, listener) {
      EventTarget.prototype.addEventListener.call(this, type, (event) => heard.then(() => listener(event)));
    };
  });

test('a lone tab plays, however late its lock comes', async ({ player, page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const request = navigator.locks.request.bind(navigator.locks);
    const granted = new Promise((grant) => (window.grant = grant));
    navigator.locks.request = (...all) => granted.then(() => request(...all));
  });
  await page.goto(player.url);
  await page.clock.runFor(A_MINUTE);
  await expect(page.getByRole('status')).toHaveText('Loading…', { useInnerText: true });
  await page.evaluate(() => window.grant());
  expect(await player.screen()).toBe('title');
});

test.describe('a lock that is held in silence', () => {
  let holder;
  test.beforeEach(async ({ player, page, context }) => {
    holder = await silentHolder(context, player.url);
    await page.goto(player.url);
    await page.getByText('Waiting for the page that last had the game').waitFor();
    await expectScreen(page, 'loading');
  });

  test('is waited for', async ({ player }) => {
    await holder.evaluate(() => window.letGo());
    expect(await player.screen()).toBe('title');
  });

  test('can be taken', async ({ player, page }) => {
    await page.getByRole('button', { name: 'Play here' }).click();
    expect(await player.screen()).toBe('title');
  });
});

test('a tab that is reloaded keeps its turn from one that was told to wait', async ({ player, context }) => {
  await player.open();
  const second = await openTab(context, player.url);
  expect(await second.screen()).toBe('other-tab');
  await player.reload();
  expect([await player.screen(), await second.screen()]).toEqual(['title', 'other-tab']);
});

for (const [late, deaf] of [
  ['the first tab answers late', [0]],
  ['both tabs start before either hears the other', [0, 1]],
]) {
  test(`without locks, exactly one tab plays when ${late}`, async ({ context, site }) => {
    const pages = [await context.newPage(), await context.newPage()];
    for (const index of deaf) await deafen(pages[index]);
    for (const page of pages) {
      await page.goto(site.url.replace('127.0.0.1', 'game.test'));
      await expectScreen(page, 'title');
    }
    for (const index of deaf) await pages[index].evaluate(() => window.hear());
    await expectScreen(pages[0], 'other-tab');
    await new Player(pages[1], '', false).tap('codex');
    await expectScreen(pages[1], 'codex');
  });
}

test.describe('the second half of a double tap', () => {
  /** Clicks as if at `seconds`, however long the test has really taken. */
  async function clickAt(page, { x, y, width, height }, seconds) {
    const session = await page.context().newCDPSession(page);
    const click = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1, timestamp: seconds };
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { type, ...click });
  }

  test('does not press a button of the cover that has just appeared', async ({ player, page, context }) => {
    await player.open();
    const first = Date.now() / 1000;
    await clickAt(page, { x: 600, y: 2, width: 0, height: 0 }, first);
    const { page: other } = await openTab(context, `${player.url}licences.txt`);
    await other.evaluate(() => localStorage.setItem('srps_session', '{}'));
    await expectScreen(page, 'other-tab');
    await page.evaluate(() => {
      window.takeOvers = 0;
      navigator.locks.request = () => new Promise(() => window.takeOvers++);
    });
    const { box } = await player.control('reload');
    await clickAt(page, box, first + 0.28);
    expect(await page.evaluate(() => window.takeOvers)).toBe(0);
    await clickAt(page, box, first + 0.36);
    expect(await page.evaluate(() => window.takeOvers)).toBe(1);
  });

  test('on Play here does not reach the title', async ({ player, context }) => {
    await player.open();
    const second = await openTab(context, player.url);
    await second.page.evaluate(() => {
      addEventListener('pointerup', ({ timeStamp }) => (window.tappedAt = timeStamp));
      new MutationObserver(() => {
        if (document.body.dataset.screen === 'title') window.titleAt ??= performance.now();
      }).observe(document.body, { attributes: true });
    });
    await second.tap('reload');
    expect(await second.screen()).toBe('title');
    expect(await second.page.evaluate(() => window.titleAt - window.tappedAt)).toBeGreaterThan(340);
  });
});
