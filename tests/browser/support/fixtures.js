import { test as base, expect } from '@playwright/test';
import { Player } from './player.js';
import { serveSite } from './server.js';

export { expect };

/** Adds to `faults` whatever the page throws, and whatever it asks of a host that is not this machine. */
export function watchForFaults(page, faults) {
  const check = (request) =>
    /^(blob:|data:|\w+:\/\/(127\.0\.0\.1|game\.test)[:/])/.test(request.url()) || faults.push(request.url());
  page.on('pageerror', (error) => faults.push(error));
  page.on('request', check);
  page.on('websocket', check);
  page.on('dialog', (dialog) => dialog.accept()); // the warning on leaving with play that is not saved
}

/** Gives each test a `player`, and fails it at any such fault. */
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
    watchForFaults(page, errors);
    await use(new Player(page, site.url, hasTouch));
    expect(errors).toEqual([]);
  },
});
