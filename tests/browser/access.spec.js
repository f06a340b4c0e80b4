import AxeBuilder from '@axe-core/playwright';
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { savedCareer } from './support/saves.js';

test.use(DEVICES.laptop);

test('a match can be finished with the keyboard and the accessibility tree alone', async ({
  player,
  page,
}) => {
  await player.open(savedCareer({ phase: 'bracket' }));
  const tree = () => page.getByRole('main').ariaSnapshot();
  const wanted = /button "(Ready|Paper|Continue.*|Play.*|Done|Heads)"/;
  let heard = '';
  for (let presses = 0; !/Victory!|Defeat/.test(heard); presses++) {
    expect(presses).toBeLessThan(600);
    const focused = page.locator(':focus');
    const isWanted = (await focused.count()) > 0 && wanted.test(await focused.ariaSnapshot());
    await page.keyboard.press(isWanted ? 'Enter' : 'Tab');
    if (isWanted) heard += await tree();
  }
  expect(heard).toMatch(/Round 1: your Paper (beats|ties with|loses to)/);
});

test('axe finds nothing serious', async ({ player, page }) => {
  const audit = async () => {
    const screen = await player.screen();
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    expect
      .soft(
        serious.map(({ id }) => id),
        screen,
      )
      .toEqual([]);
  };
  await player.open();
  const audited = new Set();
  await player.playUntil(async ({ screen }) => {
    if (!audited.has(screen)) await audit();
    audited.add(screen);
    return screen === 'match-result' && audited.has('bracket');
  });
  await page.route('**/game-*.xz', (route) => route.abort());
  await player.reload();
  await audit();
});
