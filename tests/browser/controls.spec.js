import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { PAD, pressOnPad, pressOnPadAt } from './support/pads.js';
import { alwaysWaiting, savedMatch, withSettings } from './support/saves.js';

test.use(DEVICES.laptop);

const { a, b, x, y, lb, start, up, down, left, right } = PAD;

const cursorOf = (page) => page.evaluate(() => document.body.dataset.cursor);
const hintsOn = (page) =>
  page.locator('[data-hint]').evaluateAll((twins) => twins.map((twin) => twin.dataset.hint));
const savedBindings = async (player) => JSON.parse((await player.storage()).srps_meta).settings.bindings;
const pickOf = async (player) => (await player.bucket('tournament')).live.match.seats.a.stance.pick;

async function openSlot(player, slot) {
  await player.scrollTo(slot);
  await player.tap(slot);
}

test.describe('rebinding', () => {
  test('a new key works, is hinted and is kept, and the old one is dead', async ({ player, page }) => {
    await player.resume(alwaysWaiting(savedMatch()));
    expect(await hintsOn(page)).toEqual(['R', 'P', 'S']);
    await player.tap('menu', 'settings', 'controls');
    await openSlot(player, 'bind-rock-0');
    await page.keyboard.press('q');
    expect((await player.control('bind-rock-0')).label).toBe('Rock: Q');
    expect(await cursorOf(page)).toBe('bind-rock-0');
    expect(await savedBindings(player)).toEqual({ keyboard: { rock: ['q', '1'] } });

    await player.reload();
    await player.tap('codex', 'topic-the-basics');
    expect(await player.text()).toContain('On a keyboard, Q, P and S pick a throw');
    await player.tap('back', 'back', 'continue');
    expect(await hintsOn(page)).toEqual(['Q', 'P', 'S']);
    await page.keyboard.press('r');
    expect(await pickOf(player)).toBeFalsy();
    await page.keyboard.press('q');
    expect(await pickOf(player)).toBe('rock');
  });

  test('a conflict is shown, and can be left or swapped; a reset undoes it', async ({ player, page }) => {
    await player.open();
    await player.tap('settings', 'controls');
    await openSlot(player, 'bind-rock-0');
    await page.keyboard.press('p');
    expect(await player.text()).toContain('P is already used for Paper.\nIf you swap, Paper gets R instead.');
    await page.keyboard.press('Escape');
    expect((await player.control('bind-rock-0')).label).toBe('Rock: R');

    for (const key of ['Enter', 'p', 'Enter']) await page.keyboard.press(key);
    expect(await savedBindings(player)).toEqual({ keyboard: { rock: ['p', '1'], paper: ['r', '2'] } });
    await player.tap('reset', 'confirm-reset');
    expect(await savedBindings(player)).toBeUndefined();
  });

  test('letters that move the cursor are still typed in a field', async ({ player, page }) => {
    const keyboard = { down: ['arrowdown', 'j'], back: ['escape', 'backspace'] };
    await player.open(withSettings(savedMatch(), { bindings: { keyboard } }));
    await player.tap('characters', 'new-character');
    await page.keyboard.type('jojo');
    await page.keyboard.press('Backspace');
    expect((await player.look()).inputs[0]).toMatchObject({ value: 'joj', focused: true });
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Backspace');
    expect(await player.screen()).toBe('characters');
  });

  test("the browser's Back is no key, and leaves the wait for one", async ({ player, page }) => {
    await player.open();
    await player.tap('settings', 'controls');
    await openSlot(player, 'bind-rock-0');
    await page.evaluate(() => history.back());
    await expect.poll(() => player.screen()).toBe('controls');
    expect((await player.control('bind-rock-0')).label).toBe('Rock: R');
  });

  test('a pad alone can swap A and B, but cannot take the last button from Confirm', async ({
    player,
    page,
  }) => {
    await player.open();
    await player.tap('settings', 'controls', 'tab-pad', 'bind-confirm-0');
    await pressOnPad(page, b, a);
    expect(await savedBindings(player)).toEqual({ pad: { confirm: ['1', ''], back: ['0', '9'] } });

    await pressOnPad(page, down, down, right);
    expect(await cursorOf(page)).toBe('bind-rock-1');
    await pressOnPad(page, b, b);
    expect(await player.text()).toContain('Confirm and Back must each keep a button.');
    expect((await player.look()).controls.map(({ id }) => id)).toEqual(['keep']);
    await pressOnPad(page, a, b, lb);
    expect((await player.control('bind-rock-1')).label).toBe('Rock: LB');
  });

  test('damaged bindings leave the usual keys', async ({ player, page }) => {
    await player.resume(withSettings(alwaysWaiting(savedMatch()), { bindings: { keyboard: { rock: 'q' } } }));
    await page.keyboard.press('r');
    expect(await pickOf(player)).toBe('rock');
  });
});

test.describe('on a phone', () => {
  test.use(DEVICES.phone);

  test('the first tap counts, on the control that has just been given the focus', async ({ player }) => {
    await player.resume(savedMatch());
    expect(await player.screen()).toBe('match');
  });

  test('hints follow the device last used', async ({ player, page }) => {
    await player.resume(savedMatch());
    expect(await hintsOn(page)).toEqual([]);
    await pressOnPad(page, right);
    expect(await hintsOn(page)).toEqual(['X', 'Y', 'RB']);
    await page.keyboard.press('ArrowLeft');
    expect(await hintsOn(page)).toEqual(['R', 'P', 'S']);
    await player.tap('menu', 'resume');
    expect(await hintsOn(page)).toEqual([]);
  });
});

test.describe('a gamepad', () => {
  test('moves, confirms and opens the menu', async ({ player, page }) => {
    await player.open(savedMatch());
    await pressOnPad(page, a, right, a, a);
    expect(await player.text()).toContain('your Paper beats Rock');
    await pressOnPad(page, start);
    expect(await player.screen()).toBe('menu');
  });

  test("plays a one-player screen, though it is the second player's", async ({ player, page }) => {
    await player.open(alwaysWaiting(savedMatch()));
    await pressOnPadAt(page, 0, a);
    await pressOnPadAt(page, 1, y);
    expect(await pickOf(player)).toBe('paper');
  });

  test('starts the music', async ({ player, page }) => {
    await page.addInitScript(() => {
      const { start: begin } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...options) {
        if (this.loop) window.music = this;
        begin.apply(this, options);
      };
    });
    await player.open();
    expect(await page.evaluate(() => 'music' in window)).toBe(false);
    await pressOnPad(page, x);
    await page.waitForFunction(
      () => window.music?.context.state === 'running' && window.music.buffer.getChannelData(0).some(Boolean),
    );
  });

  test('makes an account and names a character by itself', async ({ player, page }) => {
    const values = async () => (await player.look()).inputs.map(({ value }) => value);
    await player.open();
    await pressOnPad(page, down, down);
    for (let step = 0; step < 4 && (await cursorOf(page)) !== 'sign-in'; step++)
      await pressOnPad(page, right);
    await pressOnPad(page, a, down, down, right, a);
    expect(await player.screen()).toBe('new-account');
    expect(await player.text()).toContain('Press A to type');
    await pressOnPad(page, a, right, a, left, a, a, down, down, down);
    expect(await values()).toEqual(['baa']);
    await pressOnPad(page, right, right, right, a, right, a); // Erase and Done
    expect(await values()).toEqual(['ba', '']);

    await pressOnPad(page, down, a, a, down, down, down, right, a, up, up, up, a, b); // a, the digits, 3
    expect(await values()).toEqual(['ba', 'a3']);
    await pressOnPad(page, down, a);
    await expect.poll(() => player.screen()).toBe('intro');

    await pressOnPad(page, b, a, a, right, a, b);
    expect(await values()).toEqual(['Ab']);
    await pressOnPad(page, down, down, a);
    expect((await player.bucket('identity')).name).toBe('Ab');
  });
});

test('Tab stops once in the gallery, at the portrait that is chosen', async ({ player, page }) => {
  await player.open();
  await player.signUp();
  await player.tap('portrait-female_2');
  await page.focus('input[name="character"]');
  const stops = [];
  while (stops.at(-1) !== 'submit' && stops.length < 20) {
    await page.keyboard.press('Tab');
    // The focus must outlast a frame that no key caused.
    await page.mouse.move(stops.length, 0);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    stops.push(await cursorOf(page));
  }
  expect(stops.at(-1)).toBe('submit');
  expect(stops.filter((id) => id.startsWith('portrait-'))).toEqual(['portrait-female_2']);
});

test('the cursor stays in view when its list is scrolled from under it', async ({ player, page }) => {
  await player.open();
  await player.tap('exhibition', 'opponent');
  for (const key of ['ArrowDown', 'End']) await page.keyboard.press(key);
  const cursor = await cursorOf(page);
  expect(cursor).toMatch(/^npc_09/);
  expect((await player.control(cursor)).focused).toBe(true);
});
