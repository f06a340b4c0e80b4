import { readFileSync } from 'node:fs';
import { DEVICES } from './support/devices.js';
import { Film } from './support/film.js';
import { expect, test } from './support/fixtures.js';
import { enterLobby, MATCHES } from './support/friends.js';
import { PAD, pressOnPadAt } from './support/pads.js';
import { savedCareer, withSettings } from './support/saves.js';

const sharedOf = async (player) => JSON.parse((await player.storage())[MATCHES]).shared;

/** All that the other player could see of the page, or have read out. */
async function evidence({ page }) {
  await page.waitForFunction(() => !document.body.hasAttribute('data-busy'));
  return {
    dom: await page.evaluate(() => document.body.outerHTML),
    picture: (await page.screenshot({ scale: 'css' })).toString('base64'),
  };
}

/** Counts the sounds that are started from now on. */
async function listen({ page }) {
  await page.evaluate(() => {
    window.sounds = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    for (const node of [OscillatorNode, AudioBufferSourceNode]) {
      const begin = Object.hasOwn(node.prototype, 'start') ? node.prototype.start : start;
      node.prototype.start = function (...when) {
        window.sounds++;
        begin.apply(this, when);
      };
    }
  });
  return () => page.evaluate(() => window.sounds);
}

test.describe('passing a phone', () => {
  test.use(DEVICES.phone);

  test('bare hands start within three taps, and the page contract reaches the end, the table and a rematch', async ({
    player,
  }) => {
    await player.open();
    await player.tap('friend', 'bare-hands', 'uncover');
    expect(await player.screen()).toBe('friend-show');
    const { text } = await player.playUntil(({ screen }) => screen === 'friend-end');
    const [, winner, loser] = text.match(/(Player \d) beat (Player \d)\./);
    await player.tap('rematch', 'menu', 'leave', 'people');
    expect(await player.text()).toMatch(
      new RegExp(`1\\. ${winner}.*Elo 1016\\nWon 1 and lost 0 against ${loser}`),
    );
  });

  test('a best of three with rings comes back from a reload at every kind of moment', async ({ player }) => {
    test.slow();
    await player.open();
    await player.tap('friend', 'with-rings');
    await player.fill({ name: 'Ann', 'second-name': 'ann ' });
    await player.tap('start');
    expect(await player.text()).toContain('The two names must differ.');
    await player.fill({ 'second-name': 'Bo' });
    await player.tap('start');
    const reloadedAt = new Set();
    await player.playUntil(async ({ screen }) => {
      if (screen === 'friend-end' || reloadedAt.has(screen)) return screen === 'friend-end';
      reloadedAt.add(screen);
      const before = await sharedOf(player);
      await player.reload();
      await player.tap('friend', 'resume');
      expect(await sharedOf(player)).toEqual(before);
      return 'again';
    });
    expect([...reloadedAt]).toEqual(
      expect.arrayContaining(['friend-hands', 'friend-crew', 'friend-gut-check', 'friend-bout-over']),
    );
    expect(await player.text()).toMatch(/Ann 2, Bo [01]|Ann [01], Bo 2/);
  });

  test('the cover, and the next screen, are the same whatever was picked', async ({ player }) => {
    await player.open();
    await player.tap('friend', 'bare-hands');
    const start = await player.storage();
    const after = async (...taps) => {
      await player.load(start);
      await player.tap('friend', 'resume', 'uncover', ...taps);
      const cover = await evidence(player);
      await player.tap('uncover');
      return [cover, await player.text()];
    };
    expect(await after('left-paper', 'right-rock', 'show')).toEqual(await after('show'));
    const toGutCheck = ['show', 'uncover', 'show'];
    expect(await after(...toGutCheck, 'keep-left')).toEqual(await after(...toGutCheck, 'keep-right'));
  });

  test('no tap of a pick can be heard', async ({ player }) => {
    await player.open(withSettings(savedCareer({ season: 1, phase: 'match' }), { musicVolume: 0 }));
    await player.tap('friend', 'bare-hands');
    const heard = await listen(player);
    await player.tap('menu', 'close', 'uncover');
    const before = await heard();
    await player.tap('left-paper', 'right-rock', 'show');
    expect([before > 0, await heard()]).toEqual([true, before]);
  });

  test('both are called to watch the round, which names who strikes', async ({ player }) => {
    await player.open();
    await player.tap('friend', 'bare-hands', 'uncover', 'show', 'uncover', 'show', 'keep-right', 'uncover');
    const film = await Film.start(player);
    await film.activate('keep-left');
    expect((await film.advance(0)).screen).toBe('friend-gather');
    await film.activate('reveal');
    expect(await film.linesUntil(({ screen }) => screen === 'friend-cover')).toContainEqual(
      expect.stringContaining('Player 1 strikes!'),
    );
  });
});

test.describe('choosing at once', () => {
  test.use(DEVICES.laptop);

  const press = async ({ page }, keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  test('at one keyboard, a choice shows only as ready', async ({ player }) => {
    await player.open();
    await player.tap('friend', 'bare-hands');
    const start = await player.storage();
    const after = async (keys) => {
      await player.load(start);
      await player.tap('friend', 'resume');
      await press(player, keys);
      return evidence(player);
    };
    expect(await after('1')).toEqual(await after('9'));
    expect(await after('12')).toEqual(await after('33131'));
    expect(await player.text()).toContain('Player 1 is ready.');
    expect(await after('12080')).toEqual(await after('120898'));
    expect(await player.text()).toContain('Player 2 is ready.');
  });

  test('two gamepads each play their own side', async ({ player, page }) => {
    await player.open();
    await player.tap('friend', 'bare-hands');
    await pressOnPadAt(page, 2, PAD.x);
    await pressOnPadAt(page, 0, PAD.rb, PAD.y);
    await pressOnPadAt(page, 2, PAD.y, PAD.x);
    await pressOnPadAt(page, 0, PAD.rb);
    expect(await player.text()).toContain("Player 1's Rock beat Player 2's Scissors.");
  });
});

test.describe('a draft that scrolls', () => {
  test.use(DEVICES.desktop);

  test('can be picked from', async ({ player, page }) => {
    await player.open({}, 37);
    await player.tap('friend', 'with-rings', 'start', 'uncover', 'school-MIND');
    const top = async () => (await player.control('take-0')).box.y;
    const before = await top();
    await page.keyboard.press('End');
    expect(await top()).toBeLessThan(before);
    await player.tap('take-0');
    expect(await player.screen()).toBe('friend-hands');
  });
});

test('with no relays listed, there is no play by link', async ({ player }) => {
  await player.open();
  await enterLobby(player);
  expect((await player.look()).controls.map(({ id }) => id)).toEqual([
    'back',
    'settings',
    'bare-hands',
    'with-rings',
    'people',
  ]);
});

test("the page's policy allows the listed relays, and no other host", () => {
  const [, hosts] = readFileSync('build/site/index.html', 'utf8').match(/connect-src ([^;]*)/);
  expect(hosts.split(' ')).toEqual(["'self'", ...JSON.parse(readFileSync('shell/relays.json', 'utf8'))]);
});
