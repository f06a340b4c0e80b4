import { DEVICES } from './support/devices.js';
import { Film } from './support/film.js';
import { expect, test } from './support/fixtures.js';
import { PAD, pressOnPad } from './support/pads.js';
import { crowdedBout, enterCircuit, GUEST, savedRun, storedProfile } from './support/runs.js';

test.use(DEVICES.phone);

const runOf = async (player) => (await storedProfile(player)).run;
const kindsOn = (hand) =>
  hand
    .map((ring) => ring?.kind ?? '-')
    .join(' ')
    .replace(/( -)+$/, '');
const centreOf = ({ box }) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** On the map, with a sword and an ice ring on the left hand, and a fire ring in the pouch. */
const fewRings = () =>
  savedRun({ phase: 'map' }, ({ run }) => {
    const worn = (...kinds) =>
      Array.from({ length: 16 }, (_, at) => (kinds[at] ? { kind: kinds[at], level: 1 } : null));
    Object.assign(run, {
      hands: { left: worn('sword', 'ice'), right: worn() },
      pouch: [{ kind: 'fire', level: 1 }],
      gems: { white: 1 },
    });
  });

test('a stranger reaches a bout in two taps, with one sentence, and no account is made', async ({
  player,
}) => {
  await player.open();
  await player.tap('circuit', 'school-MYSTIC');
  expect(await player.screen()).toBe('circuit-gut-check');
  expect(await player.text()).toContain('throw both hands and keep one');
  expect(await player.bucketKeys()).toEqual([GUEST]);
});

for (const [name, options] of Object.entries({
  'a first run': [],
  'a run with every rule': ['open-everything'],
})) {
  test(`${name} is finished by real taps, and each reload comes back to the same moment`, async ({
    player,
  }) => {
    test.slow();
    await player.open();
    await player.tap('circuit');
    for (const option of options) {
      await player.scrollTo(option);
      await player.tap(option);
    }
    const reloadedAt = new Set();
    await player.playUntil(async ({ screen }) => {
      if (screen === 'circuit-end' || ['circuit-door', 'circuit-hands'].includes(screen))
        return screen === 'circuit-end';
      const before = await storedProfile(player);
      const moment = `${screen} after ${Math.min(before.run.bouts, 2)}`;
      if (reloadedAt.has(moment)) return false;
      reloadedAt.add(moment);
      await player.reload();
      await player.tap('circuit');
      expect([await player.screen(), await storedProfile(player)]).toEqual([screen, before]);
      return 'again';
    });
    expect([...reloadedAt]).toEqual(
      expect.arrayContaining(['circuit-reward after 1', 'circuit-map after 1']),
    );
    expect((await storedProfile(player)).runsPlayed).toBe(1);
    await player.reload();
    await player.tap('circuit', 'again');
    expect(await player.screen()).toBe('circuit-door');
  });
}

test('the last boss falls to full hands, and the run is won', async ({ player }) => {
  await player.open();
  await enterCircuit(
    player,
    crowdedBout('gut-check', ({ run }) => (run.bout.foe.crew[0].life = 200)),
  );
  await player.playUntil(({ screen }) => screen === 'circuit-end');
  expect(await player.text()).toMatch(/Run won!/);
});

test('a round takes four taps, or two if the pair is kept, and a reload cannot roll it again', async ({
  player,
}) => {
  const storage = savedRun({ phase: 'show', stop: 'boss' });
  const playRound = async () => {
    await enterCircuit(player, storage);
    await player.tap('left-paper', 'right-rock', 'show', 'keep-left');
    return runOf(player);
  };
  await player.open();
  const first = await playRound();
  expect(await playRound()).toEqual(first);
  await player.tap('show', 'keep-right');
  const { bout } = await runOf(player);
  expect([bout.round, bout.player.signs]).toEqual([3, { left: 'paper', right: 'rock' }]);
});

test('a number opens to its steps and their sources', async ({ player }) => {
  await player.open();
  await enterCircuit(player, crowdedBout());
  await player.tap('cell-left-left');
  expect(await player.text()).toMatch(
    /Fire: \d+ to .*\n4 base ×4 level ×[\d.]+ power \(Power \+32, Signet \+30/,
  );
});

test('a strike lights ring after ring, can be skipped, and is stored before it shows', async ({ player }) => {
  await player.open();
  await enterCircuit(player, crowdedBout());
  const film = await Film.start(player);
  await film.activate('keep-left');
  expect((await film.advance(1500)).screen).toBe('circuit-round');
  expect((await runOf(player)).bout.round).toBe(2);
  await film.activate('skip');
  expect((await film.advance(0)).screen).toBe('circuit-show');
});

test.describe('placing a ring', () => {
  test.beforeEach(async ({ player }) => {
    await player.open();
    await enterCircuit(player, fewRings());
    await player.tap('hands');
  });
  const leftOf = async (player) => kindsOn((await runOf(player)).hands.left);

  test('by two taps shows what each sign gains first, and can be undone', async ({ player }) => {
    await player.tap('pouch-0');
    expect((await player.control('knuckle-2')).label).toMatch(/Rock \+7, Paper \+4, Scissors \+0/);
    await player.tap('knuckle-4');
    expect(await player.text()).toContain('Fill the row below first.');
    await player.tap('knuckle-2');
    expect(await leftOf(player)).toBe('sword ice fire');
    await player.tap('undo');
    expect(await leftOf(player)).toBe('sword ice');
  });

  test('by a finger that drags it, which swaps it with any that is there', async ({ player, page }) => {
    const devTools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [from, to] = [
      centreOf(await player.control('pouch-0')),
      centreOf(await player.control('knuckle-0')),
    ];
    await touch('touchStart', from);
    await touch('touchMove', to);
    await expect(page.locator('[data-id="sign-scissors"]')).toHaveAttribute('aria-label', /Hits for -3/);
    await touch('touchCancel');
    expect(await leftOf(player)).toBe('sword ice');
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchEnd');
    expect(await leftOf(player)).toBe('fire ice');
  });

  test('by the keyboard or a pad', async ({ player, page }) => {
    await page.focus('[data-id="knuckle-1"]');
    for (const key of ['Enter', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    expect(await leftOf(player)).toBe('sword - ice');
    await pressOnPad(page, PAD.a, PAD.left, PAD.a);
    expect(await leftOf(player)).toBe('sword - - ice');
  });

  test('a tap on another ring only reads it, unless Swap is on', async ({ player }) => {
    await player.tap('knuckle-0', 'knuckle-1', 'raise');
    expect((await runOf(player)).hands.left.slice(0, 2)).toEqual([
      { kind: 'sword', level: 1 },
      { kind: 'ice', level: 2 },
    ]);
    await player.tap('swap', 'knuckle-0');
    expect(await leftOf(player)).toBe('ice sword');
  });
});

test('R, P and S set each hand in turn, and then keep one', async ({ player, page }) => {
  await player.open();
  await enterCircuit(player, savedRun({ phase: 'show', stop: 'boss' }));
  for (const key of ['s', 'p', 'Enter', 'p']) await page.keyboard.press(key);
  expect((await runOf(player)).bout.player).toMatchObject({
    signs: { left: 'scissors', right: 'paper' },
    lastKept: 'paper',
  });
});

test('another run leaves this one to go back to', async ({ player }) => {
  await player.open();
  await enterCircuit(player, fewRings());
  const run = await runOf(player);
  await player.tap('menu', 'new-run', 'school-FORTUNE', 'menu', 'new-run');
  await player.scrollTo('resume-0');
  await player.tap('resume-0');
  expect(await runOf(player)).toEqual(run);
});

test("a guest's run is exported, and imported on another device", async ({ player }) => {
  await player.open();
  await enterCircuit(player, fewRings());
  const run = await runOf(player);
  await player.tap('menu', 'saves');
  const { bytes } = await player.download('export-everything');
  await player.load({});
  await player.upload('import', bytes);
  await player.look();
  await player.tap('confirm-import', 'circuit');
  expect([await player.screen(), await runOf(player)]).toEqual(['circuit-map', run]);
});

test('a damaged run is never played over, and comes back from its copy', async ({ player }) => {
  await player.open();
  await enterCircuit(player, fewRings());
  await player.tap('hands', 'pouch-0', 'knuckle-2');
  const [stored, run] = [await player.storage(), await runOf(player)];
  const damaged = { ...stored, [GUEST]: stored[GUEST].slice(0, 900) };
  await enterCircuit(player, damaged);
  expect(await player.text()).toContain("The Ring Circuit's save is damaged.");
  expect(await player.storage()).toEqual(damaged);
  await player.tap('recover-0', 'confirm-recover');
  expect(await runOf(player)).toEqual(run);
});

test('with storage full, a run goes on under the notice and outlasts a reload', async ({ player }) => {
  await player.open();
  await player.fillStorage();
  await player.tap('circuit', 'school-MIND');
  expect(await player.text()).toContain('Not saved');
  await player.reload();
  await player.tap('circuit');
  expect(await player.screen()).toBe('circuit-gut-check');
});
