import { PNG } from 'pngjs';
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { edit, savedCareer, savedMatch, savedRematch } from './support/saves.js';

test.use(DEVICES.phone);

test('a rival who has won twice is marked, says so, and has a page', async ({ player }) => {
  const { storage, rival } = savedRematch();
  await player.resume(storage);
  expect(await player.text()).toContain('Marked!');
  expect(await player.text()).toContain(rival.rivalLine);
  await player.tap('scouting');
  expect(await player.text()).toMatch(/You won 0, lost [2-9]/);
  await player.tap('back', 'menu', 'scouting');
  expect((await player.look()).controls.find(({ id }) => id.startsWith('scout-')).label).toContain(
    rival.name,
  );
});

test('the codex is reached from the match, follows its links, and keeps the third tree shut', async ({
  player,
}) => {
  const storage = savedMatch({
    season: 2,
    mine: { skills: ['MIND.1', 'MIND.1.1', 'MIND.1.1.1'] },
    theirs: { skills: [] },
  });
  await player.resume(storage);
  await player.tap('skill-MIND.1.1.1', 'look-up');
  await player.scrollTo('topic-neural-pattern-recognition');
  await player.tap('topic-neural-pattern-recognition');
  expect(await player.text()).toContain('For a rival:');
  await player.tap('back', 'back', 'use', 'log');
  await player.press((await player.look()).controls.findLast(({ id }) => id.startsWith('look-up-')));
  expect(await player.screen()).toBe('codex-entry');
  await player.tap('back', 'back', 'menu', 'codex', 'tab-skills');
  expect(await player.text()).toContain('The third tree stays shut');
  expect(await player.text()).not.toContain('MYSTIC');
});

test('a match is replayed both ways, with its false read, and exported', async ({ player }) => {
  const read = 'N * 1|F - a failed - MIND.1.1.1|D a a cycler 9000 9000 - MIND.1.1.1';
  const storage = edit(savedCareer({ name: '*Al* <b>', phase: 'match_result' }), 'stats', ({ matches }) => {
    matches[0].events = matches[0].events.replace('N * 1', read);
  });
  await player.resume(storage);
  await player.tap('details', 'replay');
  expect(await player.text()).toContain('That read was false.');
  await player.tap('next-throw', 'next-throw');
  expect(await player.text()).toContain('Score 3-0');
  await player.tap('previous-throw');
  expect(await player.text()).toContain('Score 2-0');
  const { name, bytes } = await player.download('export-markdown');
  expect(name).toBe('srps-season-1-local-semifinals.md');
  expect(String(bytes)).toContain('# \\*Al\\* \\<b\\> against');
});

test('the history has a chart, news, a Markdown export and a card', async ({ player }) => {
  await player.resume(savedCareer({ season: 3, phase: 'standings' }));
  await player.tap('menu', 'career', 'history', 'earlier');
  expect(await player.text()).toMatch(/Elo at the start, and by season: 1000 \d+ \d+ \d+/);
  expect(await player.text()).toContain('Alex is World Champion, and now has 2 titles.');
  expect(String((await player.download('export-markdown')).bytes)).toContain('## Season 3');
  await player.tap('career-card');
  const { width, data } = PNG.sync.read((await player.download('export-picture')).bytes);
  expect(width).toBe(800);
  expect(new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size).toBeGreaterThan(20);
});

test('an achievement is announced and kept, and hidden ones are not named', async ({ player }) => {
  await player.resume(savedMatch({ theirs: { skills: [], items: [] } }));
  await player.tap('throw-paper');
  const result = await player.playUntil(async ({ screen, controls }) => {
    if (!controls.some(({ id, flow }) => id === 'throw-paper' && flow)) return screen === 'match-result';
    await player.tap('throw-paper');
    return 'again';
  });
  expect(result.text).toContain('Clean Sweep');
  await player.reload();
  await player.tap('continue', 'menu', 'trophies', 'tab-achievements');
  expect(await player.text()).toMatch(/Earned: [1-9]/);
  expect(await player.text()).not.toContain('Cold Dice');
});

test('a taunt is answered in character and stores nothing', async ({ player, page }) => {
  await player.resume(savedMatch());
  const before = await player.storage();
  await player.look();
  await page.keyboard.press('t');
  await player.tap('taunt-bluff');
  expect(await player.text()).toMatch(/You: "I'm throwing Rock\. Honest\."\n.+: ".+"/);
  expect(await player.storage()).toEqual(before);
});

test('Jessie names a habit only when there is evidence of one', async ({ player }) => {
  await player.resume(savedCareer({ phase: 'bracket' }));
  await player.tap('menu', 'career');
  expect(await player.text()).toContain("Play some more, and I'll tell you your habits.");

  const allRock = (events) => events.replace(/R \* [RPS]/g, 'R * R');
  await player.load(
    edit(savedCareer({ season: 2, phase: 'bracket' }), 'stats', ({ matches }) =>
      matches.forEach((match) => (match.events = allRock(match.events))),
    ),
  );
  await player.tap('continue', 'menu', 'career');
  expect(await player.text()).toMatch(/Rock 100% of the time/);
});
