import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { readFileSync } from 'node:fs';

const BEATS = JSON.parse(readFileSync('data/classic/jessie.json', 'utf8'));
const idsOn = async (player) => (await player.look()).controls.map(({ id }) => id);

async function becomeKit(player) {
  await player.tap('play', 'throw-paper', 'throw-paper', 'continue', 'jessie-skip');
  await player.submit({ character: 'Kit' });
  await player.tap('skip');
}

test.describe('on a phone', () => {
  test.use(DEVICES.phone);
  test.beforeEach(({ player }) => player.open());

  test('the second tap is a throw against Benny, and nothing played is lost on the way to a career', async ({
    player,
  }) => {
    await player.tap('play', 'throw-scissors');
    expect(await player.text()).toContain('Benny Kowalski');
    await player.reload();
    await player.tap('play');
    expect(await player.text()).toContain('Score 0-1');
    await player.tap('throw-paper', 'throw-paper');
    await player.reload();
    await player.tap('play');
    expect(await player.screen()).toBe('meeting');
    await player.hearJessie();
    await player.submit({ character: 'Kit' });
    expect(await player.screen()).toBe('intro');
    await player.tap('skip');
    expect(await player.text()).toContain('Weeks of drills follow.');
    await player.hearJessie();
    await player.tap('menu', 'scouting', 'scout-npc_001');
    expect(await player.text()).toMatch(/You won 1, lost 0[^]*Them R R R\nYou S P P/);
  });

  test('an account without a password signs in by name, until it sets one', async ({ player }) => {
    await becomeKit(player);
    await player.hearJessie();
    await player.tap('menu', 'characters', 'sign-out', 'sign-in');
    await player.submit({ username: 'kit' });
    await player.tap('set-password', 'submit');
    expect(await player.text()).toContain('Enter a password.');
    await player.submit({ password: 'secret' });
    expect(await idsOn(player)).not.toContain('set-password');
    await player.tap('sign-out', 'sign-in');
    await player.submit({ username: 'kit' });
    expect(await player.text()).toContain('Enter a password.');
    await player.submit({ password: 'secret' });
    expect(await player.screen()).toBe('characters');
  });

  test("a newcomer who types another's name is refused, and keeps their match", async ({ player }) => {
    await becomeKit(player);
    await player.hearJessie();
    await player.tap(
      'menu',
      'characters',
      'sign-out',
      'play',
      'throw-paper',
      'throw-paper',
      'continue',
      'jessie-skip',
    );
    await player.submit({ character: 'KIT' });
    expect(await player.text()).toContain('already taken');
    await player.submit({ character: 'Lou' });
    expect(
      Object.values(await player.storage()).filter((value) => /^[^\\]*"sparring"/.test(value)),
    ).toHaveLength(2);
  });

  for (const [answer, isTaught] of [
    ['hear-lessons', true],
    ['skip-lessons', false],
  ]) {
    test(`a second character is offered to skip what has been heard: ${answer}`, async ({ player }) => {
      await becomeKit(player);
      await player.hearJessie();
      await player.tap('menu', 'characters', 'new-character');
      await player.submit({ character: 'Lou' });
      await player.tap(answer);
      expect((await idsOn(player)).includes('jessie-next')).toBe(isTaught);
      await player.hearJessie();
      await player.tap('tree-MIND', 'choose');
      expect(await player.text()).toContain('Left is offence');
    });
  }
});

for (const device of ['small-phone', 'phone-landscape', 'laptop']) {
  test.describe(device, () => {
    test.use(DEVICES[device]);

    test('Jessie covers no control that she points at', async ({ player }) => {
      await player.open();
      await becomeKit(player);
      const boxes = BEATS.flatMap((beat) => beat.boxes).filter(({ pointsAt }) => pointsAt);
      const overlaps = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      const spoken = [];
      let checked = 0;
      await player.playUntil(async ({ screen, text, controls }) => {
        const frame = controls.find(({ id }) => id === 'jessie-next');
        const box = boxes.find((each) => each.text.split(/\{.*?\}/).every((words) => text.includes(words)));
        if (frame && box) spoken.push({ ...box, frame: frame.box });
        for (const said of frame ? [] : spoken.splice(0)) {
          const targets = controls.filter(({ id }) => said.pointsAt.some((start) => id.startsWith(start)));
          expect
            .soft(
              targets.filter(({ box }) => overlaps(box, said.frame)).map(({ id }) => id),
              said.text,
            )
            .toEqual([]);
          checked += Math.sign(targets.length);
        }
        return screen === 'skill-tree' && !frame && (await player.bucket('progress')).season === 2;
      });
      expect(checked).toBeGreaterThanOrEqual(8);
    });
  });
}
