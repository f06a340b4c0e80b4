// Prints the figures of play by link in docs/performance.md. Usage: node friends.js
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.js';
import { DEVICES } from '../browser/support/devices.js';
import { invite, join, scanQrCode, useRelays } from '../browser/support/friends.js';
import { Player } from '../browser/support/player.js';
import { serveSite } from '../browser/support/server.js';
import { TestRelay } from '../relay/relay.js';
import { quantile, report } from './report.js';

const ROUNDS = 10;
/** A round every six seconds. */
const MS_A_STEP = 3000;

const site = await serveSite();
const relays = await Promise.all(Array.from({ length: 5 }, () => TestRelay.start()));
const browser = await chromium.launch(config.use.launchOptions);

async function newPlayer() {
  const context = await browser.newContext({
    ...DEVICES['narrow-window'],
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  const player = new Player(await context.newPage(), site.url, false);
  await useRelays(player, relays);
  await player.load({});
  return player;
}

/** Resolves, in the page, with when it next shows one of those screens. */
const watchFor = (player, screens) =>
  player.page.evaluate(`window.shownAt = new Promise((resolve) => new MutationObserver(() =>
    ${JSON.stringify(screens)}.includes(document.body.dataset.screen) && resolve(Date.now())
  ).observe(document.body, { attributeFilter: ['data-screen'] })), null`);

/** Returns the milliseconds from the second tap until both have moved on. */
async function playStep([first, second], control, next) {
  await first.tap(control);
  await sleep(MS_A_STEP / 2);
  for (const player of [first, second]) await watchFor(player, next);
  await second.page.evaluate('addEventListener("pointerup", () => (window.tappedAt = Date.now()), true)');
  await second.tap(control);
  const shown = await Promise.all([first, second].map(({ page }) => page.evaluate('shownAt')));
  await sleep(MS_A_STEP / 2 - 200);
  return Math.max(...shown) - (await second.page.evaluate('tappedAt'));
}

try {
  const players = [await newPlayer(), await newPlayer()];
  await invite(players[0], 'Ann', 'bare', 'three-bouts');
  await join(players[1], await scanQrCode(players[0]), 'Bo');
  await Promise.all(players.map((player) => player.reach('friend-show')));
  const [start, delays] = [Date.now(), []];
  // Both always keep Rock, so every bout is drawn and the match does not end.
  for (let round = 0; round < ROUNDS; round++) {
    delays.push(await playStep(players, 'show', ['friend-gut-check']));
    delays.push(await playStep(players.reverse(), 'keep-left', ['friend-show', 'friend-bout-over']));
    for (const player of players)
      if ((await player.screen()) === 'friend-bout-over') await player.tap('continue');
  }
  const minutes = (Date.now() - start) / 60_000;
  const writes = relays.map((relay) => relay.writes.filter((time) => time >= start).length / minutes);
  report(
    'Second choice to both reveals: median; slowest',
    `${quantile(delays, 0.5)} ms; ${quantile(delays, 1)} ms`,
    'at most 300 ms',
  );
  report('Writes a minute to each of five relays, from both players', writes.map(Math.round).join(', '), '');
} finally {
  await browser.close();
  await Promise.all(relays.map((relay) => relay.kill()));
  site.close();
}
