// What a player who has read nothing tries, or needs to be told.
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { matchAfter } from './support/moments.js';
import { crowdedBout, enterCircuit } from './support/runs.js';
import { savedCareer, savedMatch, withSettings } from './support/saves.js';

for (const name of ['phone', 'laptop']) {
  test.describe(name, () => {
    test.use(DEVICES[name]);

    test('a tap on what Jessie has lit up moves her on', async ({ player }) => {
      await player.resume(savedMatch());
      const paper = await player.control('throw-paper');
      await player.load(withSettings(savedCareer({ phase: 'bracket' }), { jessie: true }));
      await player.playUntil(({ text }) => text.includes('Pick Rock, Paper or Scissors'));
      await player.page.waitForFunction(() => !document.body.hasAttribute('data-busy'));
      await player.press(paper);
      expect(await player.text()).not.toContain('Pick Rock, Paper or Scissors');
    });
  });
}

test.describe('on a phone', () => {
  test.use(DEVICES.phone);

  test("a rival's item is explained as it is used", async ({ player }) => {
    await player.resume(
      matchAfter('W', { theirs: { items: ['espresso_shot', 'focus_group', 'reading_glasses'] } }),
    );
    await player.tap('throw-paper');
    const { text } = await player.playUntil(
      (view) => view.screen !== 'match' || view.text.includes(' uses '),
    );
    expect(text).toMatch(/uses (.+)\.[^]*What \1 does for its user: \w/);
  });

  test("a warning of fatigue does not hide the last round's result", async ({ player }) => {
    await enterCircuit(
      player,
      crowdedBout('gut-check', ({ run }) => (run.bout.round = 8)),
    );
    await player.tap('keep-left');
    expect(await player.text()).toContain('Fatigue starts next round');
    expect(await player.text()).toMatch(/Dealt \d+, lost \d+ life/);
  });

  test('the credits lead to the title as well as to a new career', async ({ player }) => {
    await player.resume(savedCareer({ season: 10, phase: 'finished' }));
    await player.playUntil(({ screen }) => screen === 'credits');
    await player.tap('title');
    expect(await player.screen()).toBe('title');
  });
});
