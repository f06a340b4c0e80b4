// Playwright drives only its own patched Firefox, so this drives the system's through Puppeteer.
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import puppeteer from 'puppeteer-core';
import { Player } from './support/player.js';
import { serveSite } from './support/server.js';

test('a new player finishes a match in Firefox, finds it again offline, and opens the menu with Back', async () => {
  const site = await serveSite();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.SRPS_FIREFOX,
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1 },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    Object.assign(page, { fill: page.type, addInitScript: page.evaluateOnNewDocument });
    const player = new Player(page, site.url, false);
    await player.open();
    await player.playUntil(({ screen }) => screen === 'bracket');
    await player.playUntil(({ screen }) => screen === 'match-result');
    const { data } = PNG.sync.read(Buffer.from(await page.screenshot()));
    expect(new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size).toBeGreaterThan(30);

    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    site.close();
    await page.goto(`${site.url}?again`);
    await player.tap('continue');
    expect(await player.screen()).toBe('match-result');
    await player.hearJessie();
    await page.evaluate(() => history.back());
    await expect.poll(() => player.screen()).toBe('menu');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    site.close();
  }
});
