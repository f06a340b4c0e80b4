import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';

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
