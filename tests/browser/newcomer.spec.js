// What a player who has read nothing tries, or needs to be told.
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { matchAfter } from './support/moments.js';
import { crowdedBout, enterCircuit, savedRun } from './support/runs.js';
import { savedCareer, savedMatch, withSettings } from './support/saves.js';

for (const name of ['phone', 'laptop']) {
  test.describe(name, () => {
    test.use(DEVICES[name]);

    test('a tap on what Jessie has lit up moves her on, and presses it', async ({ player }) => {
      await player.resume(savedMatch());
      const paper = await player.control('throw-paper');
      await player.load(withSettings(savedCareer({ phase: 'bracket' }), { jessie: true }));
      await player.playUntil(({ text }) => text.includes('Pick Rock, Paper or Scissors'));
      await player.page.waitForFunction(() => !document.body.hasAttribute('data-busy'));
      await player.press(paper);
      expect(await player.text()).not.toContain('Pick Rock, Paper or Scissors');
      expect(await player.text()).toMatch(/your Paper|Gut Check: Paper/);
    });

    test('a bout in which both fall says why it was won', async ({ player }) => {
      await enterCircuit(
        player,
        savedRun({ phase: 'gut-check', stop: 'minions' }, ({ run: { bout } }) => {
          bout.round = 30; // so that fatigue fells whoever a strike does not
          for (const fighter of [...bout.player.crew, ...bout.foe.crew]) fighter.life = 1;
        }),
      );
      await player.tap('keep-left');
      expect(await player.text()).toContain('Both sides fell. That is your win');
    });

    test("a friend's draft tells of rings that were left unworn", async ({ player }) => {
      await player.open();
      await player.tap('friend', 'with-rings', 'start', 'uncover', 'school-MIND', 'take-0', 'done');
      await player.playUntil(({ screen }) => screen === 'friend-crew');
      expect(await player.text()).toContain('1 ring is still in the pouch');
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
