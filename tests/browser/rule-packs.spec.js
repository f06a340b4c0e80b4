import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';

const packOf = (keys) => JSON.stringify({ srps: 'rule-pack', name: 'Test', ...keys });
const everyRival = (keys) =>
  JSON.parse(readFileSync('data/classic/roster.json', 'utf8')).map(({ id }) => ({ id, ...keys }));
const numberedWords = (stem, count) =>
  Array.from({ length: count }, (_, index) => `${stem}${index}`).join(' ');
const ideographs = (count, from = 0) =>
  String.fromCodePoint(...Array.from({ length: count }, (_, index) => 0x4e00 + from + index));

async function startCareer(player, keys) {
  await player.upload('rule-pack', packOf(keys));
  await player.tap('accept');
  await player.submit({ character: 'Alex' });
}

/** Turns pages with the control for as long as it has that label, and returns what `pattern` finds on them. */
async function readPages(player, id, label, pattern) {
  const found = [];
  for (;;) {
    const { text, clipped, controls } = await player.look();
    expect(clipped ?? '').not.toMatch(pattern);
    found.push(...(text.match(pattern) ?? []));
    if (!controls.some((control) => control.id === id && control.label === label)) return found.join(' ');
    await player.tap(id);
  }
}

test.use(DEVICES.phone);
test.beforeEach(async ({ player }) => {
  await player.open();
  await player.signUp();
});

test('a pack is previewed, stored with the character, and marks the career', async ({ player }) => {
  await player.fill({ character: 'Alex' });
  await player.tap('tab-hard');
  await player.upload('rule-pack', `// mine\n${readFileSync('docs/example-pack.json')}`);
  expect(await player.text()).toContain('match.winsNeeded: 3 → 2');
  await player.tap('accept', 'submit');
  await player.reload();
  await player.tap('characters');
  expect(await player.text()).toContain('Season 1 of 3');
  expect(await player.text()).toContain('Hard, custom');
  expect((await player.playUntil(({ screen }) => screen === 'bracket')).text).toContain('Best of 3');
});

test('a mistake reads the same in the game and in srps check', async ({ player }) => {
  const input = '{"srps": "rule-pack", "name": "x", "npcs": [{"id": "npc_001", "primaryStrategy": "miror"}]}';
  const [problem] = JSON.parse(
    spawnSync('build/native/srps', ['check', '-', '--json'], { input }).stdout,
  ).problems;
  await player.upload('rule-pack', input, 'input');
  expect(problem).toContain('The nearest is "mirror"');
  expect(await player.text()).toContain(problem);
});

test('a career starts only on a difficulty that its pack suits', async ({ player }) => {
  await player.fill({ character: 'Alex' });
  await player.upload('rule-pack', packOf({ name: 'buckets', tuning: { skillCosts: [20, 30, 40, 50] } }));
  expect(await player.text()).toMatch(/On Hard: .* a root costs 20/);
  await player.tap('accept', 'tab-easy', 'tab-normal');
  expect(await player.text()).toContain('The rule pack suits only Easy.');
  await player.tap('submit');
  expect(await player.screen()).toBe('file-refused');
  expect(await player.text()).toContain('it gives 15, and a root costs 20');
  await player.tap('done', 'tab-easy', 'submit');
  expect(await player.screen()).toBe('tree-choice');
  expect((await player.bucket('identity')).difficulty).toBe('easy');
});

test('a preview measures its text a few times over, and draws only what shows', async ({ player, page }) => {
  await page.evaluate(() => {
    window.lengths = { measureText: 0, fillText: 0 };
    for (const name of Object.keys(window.lengths)) {
      const original = CanvasRenderingContext2D.prototype[name];
      CanvasRenderingContext2D.prototype[name] = function (text, ...rest) {
        window.lengths[name] += text.length;
        return original.call(this, text, ...rest);
      };
    }
  });
  const npcs = everyRival()
    .slice(0, 10)
    .map((rival, index) => ({ ...rival, greeting: ideographs(1000, index * 1000) }));
  await player.upload('rule-pack', packOf({ npcs }));
  expect(await player.text()).toContain(npcs[9].greeting);
  const { measureText, fillText } = await page.evaluate(() => window.lengths);
  expect(fillText).toBeGreaterThan(0);
  expect(fillText).toBeLessThan(2000);
  expect(measureText).toBeLessThan(25 * 10_000);
});

for (const device of ['small-phone', 'laptop']) {
  test.describe(device, () => {
    test.use(DEVICES[device]);

    test("every word of Jessie's long lines is shown once", async ({ player }) => {
      const [spoken, narrated] = [numberedWords('said', 100), numberedWords('told', 100)];
      const boxes = [
        { expression: 'sad', text: spoken },
        { expression: null, text: narrated },
      ];
      await startCareer(player, { dialogue: [{ id: 'T-01', boxes }] });
      expect(await readPages(player, 'jessie-next', 'Continue', /(said|told)\d+/g)).toBe(
        `${spoken} ${narrated}`,
      );
    });

    test("a rival's long name, city, greeting and reply can all be read", async ({ player }) => {
      const [name, city, greeting, bluff] = [
        numberedWords('name', 8),
        numberedWords('city', 8),
        numberedWords('hi', 60),
        numberedWords('no', 60),
      ];
      await startCareer(player, { npcs: everyRival({ name, city, greeting, replies: { bluff } }) });
      await player.playUntil(({ screen }) => screen === 'bracket');
      await player.hearJessie();
      expect(await player.text()).toContain(`${name}, of city0`);
      await player.tap('continue');
      await player.hearJessie();
      expect(await readPages(player, 'more', 'Read on', /hi\d+/g)).toBe(greeting);
      await player.tap('taunt', 'taunt-bluff');
      expect(await readPages(player, 'more', 'Read on', /no\d+/g)).toBe(bluff);
    });
  });
}

test('a line that dismisses itself first shows all its pages', async ({ player }) => {
  const boxes = [{ expression: 'sad', text: numberedWords('said', 50) }];
  await startCareer(player, { dialogue: [{ id: 'T-01', boxes, dismissesItself: true }] });
  expect(await player.text()).not.toContain('said49');
  await expect.poll(() => player.text()).toContain('said49');
});
