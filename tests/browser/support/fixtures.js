import { test as base, expect } from '@playwright/test';
import { Player } from './player.js';
import { serveSite } from './server.js';

export { expect };

/** Gives each test a `player`, and fails it if the page throws. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  player: async ({ page, site, hasTouch }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('dialog', (dialog) => dialog.accept()); // the warning on leaving with play that is not saved
    await use(new Player(page, site.url, hasTouch));
    expect(errors).toEqual([]);
  },
});
