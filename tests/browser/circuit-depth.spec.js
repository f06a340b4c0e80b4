import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { DEVICES } from './support/devices.js';
import { Film } from './support/film.js';
import { expect, test } from './support/fixtures.js';
import { crowdedBout, enterCircuit, fillUp, savedRun, storedProfile, veteran } from './support/runs.js';

test.use({ ...DEVICES.laptop, permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ player }) => player.open());

const runOf = async (player) => (await storedProfile(player)).run;

async function reach(player, ...ids) {
  for (const id of ids) {
    await player.scrollTo(id);
    await player.tap(id);
  }
}

test('a call on the crew changes the table before it is made, and then they wait', async ({ player }) => {
  await enterCircuit(player, crowdedBout());
  const before = (await player.control('cell-right-left')).label;
  await player.tap('call', 'call', 'call');
  expect((await player.control('call')).label).toBe('Crew: Last Orders');
  expect((await player.control('cell-right-left')).label).not.toBe(before);
  await player.tap('keep-right');
  expect((await runOf(player)).crew.map(({ wait }) => wait)).toEqual([7, 8]);
});

test('Heart Hands is declared at Show, outlasts a reload, and comes once a bout', async ({ player }) => {
  await enterCircuit(player, crowdedBout('show'));
  await player.tap('heart', 'right-rock', 'show');
  await player.reload();
  await player.tap('circuit');
  expect((await runOf(player)).bout.player.signs).toEqual({ left: 'rock', right: 'rock' });
  await player.tap('keep-left');
  expect((await player.look()).controls.map(({ id }) => id)).not.toContain('heart');
});

test('an event shows its odds, and its dice are stored before they are seen to roll', async ({ player }) => {
  await enterCircuit(
    player,
    savedRun({ phase: 'event' }, ({ run }) => (run.events = ['lost_property'])),
  );
  expect((await player.control('choose-0')).label).toMatch(/(37|63)%: .* Or else: -12 life/);
  const film = await Film.start(player);
  await film.activate('choose-0');
  expect((await film.advance(300)).text).not.toMatch(/Total -?\d/);
  expect((await runOf(player)).offer.roll.rolled).toHaveLength(3);
  expect((await film.advance(1500)).text).toMatch(/Total -?\d, (at least|short of) \d/);
});

test('two rings are fused at the forge, a stance is taken, and a step is bought and undone', async ({
  player,
}) => {
  await enterCircuit(
    player,
    savedRun({ step: 4, phase: 'forge' }, (profile) => {
      fillUp(profile);
      veteran(profile);
      Object.assign(profile.run, { points: 1, studied: [] });
    }),
  );
  await reach(player, 'fuse');
  await player.tap('knuckle-0', 'knuckle-4');
  expect(await player.text()).toContain('Sunblade');
  await player.tap('confirm-fuse', 'hands', 'sign-scissors');
  await reach(player, 'stance-horns');
  await player.tap('close', 'radar', 'paths');
  await reach(player, 'study-heavy_hands');
  const run = await runOf(player);
  expect([run.hands.left[0].second, run.stances.left.scissors, run.studied]).toEqual([
    'sword',
    'horns',
    ['heavy_hands'],
  ]);
  await player.tap('undo');
  expect((await runOf(player)).points).toBe(1);
});

test('a link and a typed code give the same run, and leave the old one to go back to', async ({
  player,
  page,
}) => {
  await player.tap('circuit', 'school-MYSTIC');
  const first = await runOf(player);
  await player.tap('menu');
  await reach(player, 'share');
  await expect.poll(() => player.text()).toContain('Copied');
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  await page.goto(link);
  await player.tap('play');
  expect({ ...(await runOf(player)), id: first.id }).toEqual(first);
  expect((await storedProfile(player)).shelved).toEqual([first]);

  await player.tap('menu', 'new-run');
  await reach(player, 'enter-code');
  await player.fill({ code: 'not a code' });
  await player.tap('find');
  expect(await player.text()).toContain('ten letters and digits');
  await player.tap('done');
  await player.fill({ code: link.split('=')[1].toLowerCase() });
  await page.press('input[name=code]', 'Enter');
  await expect.poll(() => player.screen()).toBe('circuit-invitation');
  await player.tap('play');
  expect((await runOf(player)).map).toEqual(first.map);
});

test('a daily run begun before midnight keeps its day, and the next day has a new one', async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime('2027-03-01T23:59:00Z');
  await player.tap('circuit');
  await reach(player, 'daily');
  await player.tap('play');
  const first = await runOf(player);
  await player.tap('menu', 'new-run');
  await reach(player, 'daily');
  await player.tap('play');
  expect(await runOf(player), 'a second try resumes the first').toEqual(first);

  await page.clock.setFixedTime('2027-03-02T00:01:00Z');
  await player.reload();
  await player.tap('circuit', 'menu', 'new-run');
  await reach(player, 'daily');
  await player.tap('play');
  const { run, shelved } = await storedProfile(player);
  expect([run.day, shelved]).toEqual([first.day + 1, [first]]);
});

test('a lost run says what ended it, and exports as Markdown and as a picture', async ({ player }) => {
  await enterCircuit(player, savedRun({ worlds: 2, phase: 'lost' }));
  expect(await player.text()).toContain('Jessie:');
  await player.scrollTo('export-markdown');
  const { bytes } = await player.download('export-markdown');
  expect(String(bytes)).toMatch(/## What dealt the damage[^]*## What ended it[^]*\?run=/);
  await reach(player, 'picture');
  const picture = PNG.sync.read((await player.download('export-picture')).bytes);
  expect(picture.width / picture.height).toBe(360 / 128);
});

test('a rule pack is previewed, played, and kept with its run; a wrong one is refused', async ({
  player,
}) => {
  const upload = async (bytes) => {
    await player.scrollTo('rule-pack');
    await player.upload('rule-pack', bytes, 'tea.json');
    await player.look();
  };
  await player.tap('circuit');
  await upload(readFileSync('docs/example-pack.json'));
  expect(await player.text()).toContain('changes nothing under "circuit"');
  await player.tap('done');
  const pack = JSON.parse(readFileSync('docs/example-circuit-pack.json', 'utf8'));
  pack.circuit.rings.push({ id: 'lightning', name: "<b>Zap</b> 'n' #1" });
  await upload(Buffer.from(JSON.stringify(pack)));
  expect(await player.text()).toContain('New: Teapot.');
  await player.tap('accept');
  await reach(player, 'school-MIND');
  await player.reload();
  await player.tap('circuit', 'inspect', 'tab-you');
  expect(await player.text()).toContain("<b>Zap</b> 'n' #1");
});

test('the gallery conceals the esoteric rings until the Spirit World', async ({ player }) => {
  const ringsWith = async (found) => {
    await enterCircuit(
      player,
      savedRun({ phase: 'map' }, (profile) => (profile.found = found)),
    );
    await player.tap('menu', 'gallery');
    return (await player.control('shelf-rings')).label;
  };
  expect(await ringsWith(['ring/fire'])).toContain('1 of 54');
  expect(await ringsWith(['ring/fire', 'world/spirit'])).toContain('1 of 59');
});
