import { readFileSync } from 'node:fs';
import { DEVICES } from '../browser/support/devices.js';
import { expect, test } from '../browser/support/fixtures.js';
import { serveSite } from '../browser/support/server.js';

const RELEASE = process.env.SRPS_RELEASE_SITE;
const RIVALS = JSON.parse(readFileSync('data/classic/roster.json', 'utf8')).map(({ name }) => name);

test.use({ ...DEVICES.laptop, serviceWorkers: 'allow' });

const has = (id) => (view) => view.controls.some((control) => control.id === id && !control.disabled);
const stored = async (player, key) => JSON.parse((await player.storage())[key]);
const rivalIn = (text) => RIVALS.find((name) => text.includes(name));
const lastRoundIn = (text) => text.match(/Round 1:.*/)[0];

async function throwRock(player) {
  await player.playUntil(has('throw-rock'));
  await player.throw('rock');
  await player.hearJessie();
  const text = await player.text();
  return { rival: rivalIn(text), round: lastRoundIn(text) };
}

/** Leaves something of every kind that the release stores or gives out, and returns what it showed. */
async function playTheRelease(player, page) {
  await player.tap('settings', 'music-down', 'scanlines', 'done', 'new-account');
  await player.submit({ username: 'ann', password: 'secret' });
  await player.tap('skip');
  await player.fill({ character: 'Modder' });
  await player.upload('rule-pack', readFileSync(`${RELEASE}/../../docs/example-pack.json`));
  await player.tap('accept', 'submit');
  await player.playUntil(({ screen }) => screen === 'bracket');
  await player.reload();
  await player.tap('characters', 'new-character');
  await player.submit({ character: 'Zoë' });
  const earned = async () => Object.keys((await stored(player, 'srps_acct_ann')).achievements ?? {}).length;
  await player.playUntil(async ({ screen }) => screen === 'bracket' && (await earned()) > 0);
  const career = await throwRock(player);

  await player.reload();
  await player.tap('daily');
  await player.playUntil(has('share'));
  await page.clock.setSystemTime('2027-03-02T12:00:00Z');
  await player.reload();
  await player.tap('daily');
  const daily = await throwRock(player);
  await page.goto(`${player.url}?challenge=pub-quiz`);
  const challenge = await throwRock(player);

  await page.goto(player.url);
  await player.tap('saves');
  const file = await player.download('export-account');
  return { career, daily, challenge, file, achievements: await earned() };
}

test('all that a player had in the release is there after the update', async ({ player, page }) => {
  const host = await serveSite({ folder: RELEASE, headers: { 'Cache-Control': 'max-age=600' } });
  player.url = host.url;
  await page.clock.install({ time: '2027-03-01T12:00:00Z' });
  await player.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const before = await playTheRelease(player, page);
  const { settings } = await stored(player, 'srps_meta');
  const shown = async () => ({
    rival: rivalIn(await player.text()),
    round: lastRoundIn(await player.text()),
  });

  await test.step('the update arrives by itself at the next visit, and plays offline', async () => {
    host.folder = 'build/site';
    await page.reload();
    await page.waitForSelector('[data-id="circuit"]', { state: 'attached' });
    host.close();
    await player.reload();
  });

  await test.step('settings', async () => {
    await expect(page.locator('body')).toHaveAttribute('data-scanlines');
    await player.tap('settings', 'music-down', 'music-up', 'done');
    expect((await stored(player, 'srps_meta')).settings).toMatchObject(settings);
  });

  await test.step('the match in play, and achievements', async () => {
    await player.tap('continue');
    expect(await shown()).toEqual(before.career);
    await player.tap('menu', 'trophies', 'tab-achievements');
    expect(await player.text()).toContain(`Earned: ${before.achievements}`);
    await player.tap('back', 'resume');
    await player.playUntil(({ screen }) => screen === 'match-result');
  });

  await test.step('the career with a rule pack', async () => {
    await player.reload();
    await player.tap('characters');
    expect(await player.text()).toContain('Season 1 of 3');
    await player.tap('play-0');
    expect((await player.playUntil(({ screen }) => screen === 'bracket')).text).toContain('Best of 3');
  });

  await test.step('the daily in play, and its streak', async () => {
    await player.reload();
    await player.tap('daily', 'play');
    expect(await shown()).toEqual(before.daily);
    expect((await player.playUntil(has('share'))).text).toContain('2 days, best 2');
  });

  await test.step('a challenge link', async () => {
    await page.goto(`${player.url}?challenge=pub-quiz`);
    expect(await throwRock(player)).toEqual(before.challenge);
  });

  await test.step('an export, with its password, on an empty device', async () => {
    await page.evaluate(() => localStorage.clear());
    await page.goto(player.url);
    await player.upload('import', before.file.bytes);
    await player.tap('confirm-import');
    await player.submit({ username: 'ann', password: 'secret' });
    await player.tap('play-1');
    expect(await shown()).toEqual(before.career);
  });
});
