import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { savedCareer } from './support/saves.js';

test.use(DEVICES.phone);

/** Waits until the game is on `screen`, with one entry behind it unless that is the title. */
async function expectAt({ player, page }, screen) {
  await expect(page.locator('body')).toHaveAttribute('data-screen', screen);
  await player.look();
  await page.waitForFunction(
    (index) => !window.navigation.transition && window.navigation.currentEntry.index === index,
    screen === 'title' ? 1 : 2, // Player.open comes from licences.txt
  );
}

async function expectBackToLeave({ player, page }) {
  await page.goBack();
  await expect(page).toHaveURL(`${player.url}licences.txt`);
}

test('Back closes a screen or a dialog, and leaves from the title', async ({ player, page }) => {
  await player.open();
  for (const id of ['codex', 'settings', 'sign-in']) {
    await player.tap(id);
    await expectAt({ player, page }, id);
    await page.goBack();
    await expectAt({ player, page }, 'title');
  }
  await expectBackToLeave({ player, page });
});

test('in a match, Back opens and closes the menu, and pushes no entry', async ({ player, page }) => {
  await player.resume(savedCareer({ phase: 'match' }));
  await expectAt({ player, page }, 'match');
  const entryId = () => page.evaluate(() => window.navigation.currentEntry.id);
  const entry = await entryId();
  for (const screen of ['menu', 'match', 'menu']) {
    await page.goBack();
    await expectAt({ player, page }, screen);
  }
  expect(await entryId()).toBe(entry);
  await player.tap('title');
  await expectAt({ player, page }, 'title');
  await expectBackToLeave({ player, page });
});

test('neither a reload nor Forward leaves an entry behind the title', async ({ player, page }) => {
  await player.open();
  await player.tap('codex');
  await player.reload();
  await expectAt({ player, page }, 'title');
  await page.goForward();
  await expectAt({ player, page }, 'title');
  await expectBackToLeave({ player, page });
});

test('Back from a linked challenge goes to the title, and forgets the link', async ({ player, page }) => {
  await page.goto(`${player.url}licences.txt`);
  await page.goto(`${player.url}?challenge=tour`);
  await player.reload();
  await expectAt({ player, page }, 'challenge');
  await page.goBack();
  await expectAt({ player, page }, 'title');
  await expect(page).toHaveURL(player.url);
  await expectBackToLeave({ player, page });
});

test('one Back leaves a page whose game has stopped', async ({ player, page, context }) => {
  await player.open();
  await player.tap('codex');
  const other = await context.newPage();
  await other.goto(`${player.url}licences.txt`);
  await other.evaluate(() => localStorage.setItem('srps_meta', '{}'));
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'other-tab');
  await expectBackToLeave({ player, page });
});
