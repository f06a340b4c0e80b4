import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { savedCareer, savedMatch, withSettings } from './support/saves.js';

test.use({ ...DEVICES.laptop, reducedMotion: 'no-preference' });

const idsOn = async (player) => (await player.look()).controls.map(({ id }) => id);

test('settings change mid-match, take effect and are kept', async ({ player, page }) => {
  await player.resume(savedMatch());
  await player.tap(
    'menu',
    'settings',
    'music-down',
    'speed',
    'speed',
    'scanlines',
    'done',
    'resume',
    'throw-rock',
  );
  expect(await idsOn(player)).toContain('throw-rock');
  await player.reload();
  await expect(page.locator('body')).toHaveAttribute('data-scanlines');
  expect(JSON.parse((await player.storage()).srps_meta).settings).toMatchObject({
    musicVolume: 2,
    speed: 'instant',
  });
});

test('Jessie waits for the reveal, types her line out and then leaves by herself', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.resume(withSettings(savedMatch({ mine: { items: [] } }), { jessie: true }));
  const paper = await player.control('throw-paper');
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.press(paper);
  await page.clock.runFor(500);
  expect(await idsOn(player)).not.toContain('jessie-next');
  await player.tap('skip');
  await page.clock.runFor(500);
  const line = await player.text();
  expect(await idsOn(player)).toContain('jessie-next');
  await page.clock.fastForward(5000);
  await page.clock.runFor(100);
  expect(await player.text()).not.toBe(line);
});

test('Jessie can be turned off while she is talking', async ({ player }) => {
  await player.resume(withSettings(savedCareer({ phase: 'pre_season' }), { jessie: true }));
  await player.tap('continue');
  expect(await idsOn(player)).toContain('jessie-next');
  await player.tap('settings', 'coach-jessie', 'done');
  expect(await idsOn(player)).toContain('full-field');
});

test('music starts after a gesture, and comes back after an interruption', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...options) {
      if (this.loop) window.music = this;
      start.apply(this, options);
    };
  });
  await player.open();
  await player.tap('settings');
  await page.waitForFunction(
    () => window.music?.context.state === 'running' && window.music.buffer.getChannelData(0).some(Boolean),
  );
  await page.evaluate(() => window.music.context.suspend());
  await player.tap('done');
  await page.waitForFunction(() => window.music.context.state === 'running');
});

test('the game plays without any audio', async ({ player, page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await player.resume(savedMatch());
  await player.tap('throw-paper', 'skip');
  expect(await player.text()).toContain('your Paper beats Rock');
});
