import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { alwaysWaiting, savedCareer, savedMatch } from './support/saves.js';

test.describe('on a phone', () => {
  test.use(DEVICES.phone);

  test('a whole career is played by taps, with reloads along the way', async ({ player }) => {
    test.slow();
    await player.open();
    const screens = new Set();
    let turn = 0;
    const end = await player.playUntil(async (view) => {
      screens.add(view.screen);
      expect(view.clipped).toBeUndefined();
      if (view.screen === 'career-end' || !screens.has('bracket') || ++turn % 47 !== 0)
        return view.screen === 'career-end';
      const stored = await player.storage();
      await player.reload();
      await player.tap('continue');
      expect(await player.screen()).toBe({ 'points-left': 'skill-tree' }[view.screen] ?? view.screen);
      expect(await player.storage()).toEqual(stored);
      return 'again';
    });

    expect(end.text).toMatch(/Alex finishes \d+(st|nd|rd|th) of 100/);
    expect([...screens]).toEqual(
      expect.arrayContaining([
        'title',
        'meeting',
        'intro',
        'new-character',
        'tree-choice',
        'skill-tree',
        'bracket',

        'match',
        'match-result',
        'tournament-summary',
        'season-summary',
        'standings',
      ]),
    );
    expect((await player.bucket('trophies')).seasons).toHaveLength(10);
    expect((await player.bucketKeys()).filter((key) => key !== 'srps_side_guest')).toHaveLength(9);
  });

  test('a reload in Gut Check keeps both throws', async ({ player }) => {
    const storage = alwaysWaiting(savedMatch());
    await player.resume(storage);
    await player.tap('throw-paper', 'ready');
    const uninterrupted = await player.text();
    expect(uninterrupted).toMatch(/Round 1: your Paper beats Rock/);

    await player.load(storage);
    await player.tap('continue', 'throw-paper');
    await player.reload();
    await player.tap('continue', 'ready');
    expect(await player.text()).toBe(uninterrupted);
  });

  test('a career in the top three ends with the plaque', async ({ player }) => {
    await player.resume(savedCareer({ season: 10, phase: 'standings' }));
    await player.tap('continue');
    expect(await player.text()).toContain('Alex finishes 1st of 100 and enters the Hall of Fame.');
    await player.tap('details', 'career');
    expect(await player.text()).toContain('World titles 10');
  });

  test('a finished character can be deleted on the way to a new career', async ({ player }) => {
    await player.resume(savedCareer({ season: 10, phase: 'finished' }));
    await player.playUntil(({ screen }) => screen === 'credits');
    await player.tap('new-career', 'back', 'characters', 'delete-0', 'confirm-delete', 'back');
    expect(await player.screen()).toBe('title');
  });

  test('the full field lists all 64', async ({ player }) => {
    await player.resume(savedCareer({ tier: 5, phase: 'bracket' }));
    await player.tap('full-field');
    expect(new Set((await player.text()).match(/^\d+(?= \D)/gm)).size).toBe(64);
  });
});

test.describe('on a laptop', () => {
  test.use(DEVICES.laptop);

  test('a season is played by keyboard alone', async ({ player, page }) => {
    const press = async (...keys) => {
      for (const key of keys) {
        await player.look();
        await page.keyboard.press(key);
      }
    };
    await player.open();
    await press('Enter', 'p', 'p', 'Enter', 'Escape');
    await player.look();
    await page.keyboard.type('Rosa 123');
    await press('ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter');
    while (!(await player.control('submit')).focused) await press('Tab');
    await press('Enter', 'Escape');
    const identity = await player.bucket('identity');
    expect(identity.name).toBe('Rosa 123');
    expect(identity.portrait).not.toBe('female_1');

    const hotkeys = ['r', 'p', 's', '1', '2', '3'];
    for (let turn = 0; (await player.bucket('progress')).season === 1; turn++) {
      const { controls } = await player.look();
      const isPicking = controls.some(({ id, flow }) => id === 'throw-rock' && flow);
      await press(isPicking ? hotkeys[turn % 5] : 'Enter');
    }
    expect((await player.bucket('stats')).career.matchesLost).toBeGreaterThan(0);

    while ((await player.look()).controls.some(({ id }) => id === 'jessie-next')) await press('Enter');
    await press('Escape', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter');
    expect(await player.screen()).toBe('career');
    await press('Escape');
    expect(await player.screen()).toBe('menu');
  });
});
