// Prints the browser figures of docs/performance.md, which gives the method of each. It uses Puppeteer, since
// Playwright never lets a page be hidden. Usage: node browser.js RELEASE_SITE
/* global document, window, WebGLRenderingContext, MutationObserver */
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { Player } from '../browser/support/player.js';
import { crowdedBout, enterCircuit } from '../browser/support/runs.js';
import { crowdedMatch, released, savedCareer, withSettings } from '../browser/support/saves.js';
import { quantile, report } from './report.js';
import { countTaps } from './taps.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves a built site gzipped, and keeps what it has served. */
async function serve(folder) {
  const served = new Map();
  const server = createServer((request, response) => {
    const file = `${folder}${request.url === '/' ? '/index.html' : request.url}`;
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!served.has(file)) served.set(file, gzipSync(readFileSync(file)));
    const type = TYPES[extname(file)] ?? 'text/plain';
    response.writeHead(200, {
      'Content-Type': type,
      'Content-Encoding': 'gzip',
      'Cache-Control': 'max-age=600',
    });
    response.end(served.get(file));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { served, server, url: `http://127.0.0.1:${server.address().port}/` };
}

const [current, release] = await Promise.all(['build/site', process.argv[2]].map(serve));
const { url } = current;

const browser = await puppeteer.launch({
  executablePath: process.env.SRPS_CHROMIUM || chromium.executablePath(),
  protocolTimeout: 900_000,
  args: [
    '--enable-unsafe-swiftshader',
    '--disable-background-networking',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ],
});

/** Notes, from outside the game, how long frames and actions take, and where its memory is. */
function instrument() {
  Object.assign(window, { frameTimes: [], actionTimes: [], drawn: 0 });
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (draw) =>
    requestAnimationFrame((now) => {
      const start = performance.now();
      draw(now);
      window.frameTimes.push(performance.now() - start);
    });
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (mask) {
    window.drawn++;
    clear.call(this, mask);
  };
  new PerformanceObserver((list) =>
    window.actionTimes.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'measure' });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    // The xz decoder is made from bytes, which gives a result with no exports of its own.
    if (instance.exports)
      window.memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
  new MutationObserver(() => {
    if (document.body?.dataset.screen === 'title') window.titleAt ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ['data-screen'] });
}

/** Runs `measure` as a new visitor with a phone's screen. */
async function visit(measure) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 390, height: 844, deviceScaleFactor: 3 });
  await page.evaluateOnNewDocument(instrument);
  const result = await measure(page, new Player(page, url, false));
  await context.close();
  return result;
}

async function download(page) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const early = await page.evaluate(() =>
    performance
      .getEntries()
      .filter(({ encodedBodySize, responseEnd }) => encodedBodySize && responseEnd < window.titleAt)
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  const all = [...current.served.values()].map(({ length }) => length);
  const total = (sizes) =>
    `${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} KB in ${sizes.length} files`;
  report('Fetched before the title, gzipped', total(early), 'at most 850 KB');
  report('Fetched in all, gzipped', total(all), 'at most 1,600 KB');
  const spanish = readdirSync('build/site').find((name) => name.startsWith('es-'));
  const inSpanish = [...all, gzipSync(readFileSync(`build/site/${spanish}`)).length];
  report('The same in Spanish', total(inSpanish), 'at most 1,600 KB');
}

async function coldStart(page, site) {
  await page.emulateNetworkConditions({ download: 9e6 / 8, upload: 9e6 / 8, latency: 60 });
  await page.emulateCPUThrottling(4);
  await page.goto(site.url);
  await page.waitForFunction(() => window.titleAt, { polling: 200 });
  return page.evaluate(() => window.titleAt / 1000);
}

/** The two sites take turns, so that a change in the machine's load falls on both. */
async function coldStarts() {
  const [now, then] = [[], []];
  while (now.length < 7) {
    now.push(await visit((page) => coldStart(page, current)));
    then.push(await visit((page) => coldStart(page, release)));
  }
  const [ours, theirs] = [now, then].map((times) => quantile(times, 0.5));
  report('Title screen, cold, at 9 Mbit/s, 60 ms and 4x CPU', `${ours.toFixed(2)} s median`, 'at most 2.5 s');
  report(
    "The same for the release; this build's share of that",
    `${theirs.toFixed(2)} s; ${(ours / theirs).toFixed(2)}`,
    'at most 1.0',
  );
}

async function frames(page, player) {
  await player.load(crowdedMatch());
  await player.tap('continue');
  await sleep(3000);
  const framesInFiveSeconds = async () => {
    const before = await page.evaluate(() => window.drawn);
    await sleep(5000);
    return (await page.evaluate(() => window.drawn)) - before;
  };
  const waiting = await framesInFiveSeconds();
  await page.evaluate(() => (window.frameTimes = []));
  await player.playUntil(async ({ screen, controls }) => {
    if (!controls.some(({ id }) => id === 'skip'))
      return screen !== 'match' || page.evaluate(() => window.frameTimes.length > 600);
    await sleep(500);
    return 'again';
  });
  const times = await page.evaluate(() => window.frameTimes);
  report(
    'Script time a frame, busiest match, 95th percentile',
    `${quantile(times, 0.95).toFixed(1)} ms (median ${quantile(times, 0.5).toFixed(1)})`,
    'at most 3 ms',
  );

  await (await page.browserContext().newPage()).bringToFront();
  await sleep(500);
  const hidden = (await page.evaluate(() => document.hidden)) ? await framesInFiveSeconds() : 'not measured';
  report(
    'Frames a second while waiting; frames while hidden',
    `${waiting / 5}; ${hidden}`,
    'at most 12; none',
  );
}

/** Two full hands strike as Heart Hands. */
async function strikes(page, player) {
  const [frameTimes, actionTimes] = [[], []];
  for (let strike = 0; strike < 6; strike++) {
    await enterCircuit(
      player,
      crowdedBout('gut-check', ({ run }) => (run.bout.player.signs.right = 'paper')),
    );
    await sleep(1500);
    await page.evaluate(() => (window.frameTimes = []));
    await player.tap('keep-left');
    await page.waitForFunction(() => document.body.dataset.screen === 'circuit-show', { polling: 500 });
    frameTimes.push(...(await page.evaluate(() => window.frameTimes)));
    actionTimes.push(...(await page.evaluate(() => window.actionTimes)));
  }
  report(
    'Script time a frame, full hands striking, 95th percentile',
    `${quantile(frameTimes, 0.95).toFixed(1)} ms (median ${quantile(frameTimes, 0.5).toFixed(1)})`,
    'at most 3 ms',
  );
  report('Playing and storing that round', `${quantile(actionTimes, 0.5).toFixed(1)} ms median`, '');
}

async function storing(page, player) {
  for (const season of [1, 10]) {
    const storage = withSettings(savedCareer({ season, tier: 5, phase: 'match', playersLeft: 2 }), {
      speed: 'instant',
    });
    const times = [];
    while (times.length < 40) {
      await player.load(storage);
      await player.playUntil(({ screen }) => screen === 'match-result');
      times.push(...(await page.evaluate(() => window.actionTimes)).slice(0, -1));
    }
    report(
      `Applying and storing an action in a match, season ${season}`,
      `${quantile(times, 0.5).toFixed(1)} ms median`,
      'at most 2 ms',
    );
  }
}

/** In the page: follows the page contract to the end of a career. */
async function finishCareer(name) {
  for (let turn = 0; turn === 0 || document.body.dataset.screen !== 'career-end'; turn++) {
    for (const input of document.querySelectorAll('input[name]')) input.value ||= name;
    const choices = document.querySelectorAll('[data-flow=choice]:enabled');
    const choice = choices[(Math.imul(turn + 1, 2654435761) >>> 16) % choices.length];
    (document.querySelector('[data-flow=next]:enabled') ?? choice)?.click();
    if (turn % 20 === 0 || document.body.hasAttribute('data-busy'))
      await new Promise((resolve) => setTimeout(resolve));
  }
  return window.memory.buffer.byteLength / 2 ** 20;
}

async function memory(page, player) {
  await player.load(withSettings(savedCareer({ phase: 'bracket' }), { speed: 'instant' }));
  const sizes = [];
  for (const name of ['One', 'Two', 'Three'])
    sizes.push((await page.evaluate(finishCareer, name)).toFixed(1));
  report('Wasm memory after each of three careers', `${sizes.join(', ')} MB`, 'at most 64 MB, not growing');
}

/** Both builds play on from a save that the release wrote, since it cannot open a later format. */
async function tapsAMatch() {
  const storage = withSettings(JSON.parse(released('mid-match')).buckets, { speed: 'instant' });
  const countOn = (site) =>
    visit(async (page) => {
      const player = new Player(page, site.url, false);
      await player.load(storage);
      await player.tap('continue');
      const { inMatches, matches } = await page.evaluate(countTaps);
      return { each: inMatches / matches, matches };
    });
  const [ours, theirs] = [await countOn(current), await countOn(release)];
  const figure = ({ each, matches }) => `${each.toFixed(1)} over ${matches}`;
  report('Taps a match, over a fixed career', figure(ours), '');
  report(
    "The same for the release; this build's share of that",
    `${figure(theirs)}; ${(ours.each / theirs.each).toFixed(2)}`,
    'at most 0.6',
  );
}

function perfectCareer() {
  const stored = Object.entries(savedCareer({ season: 10, phase: 'finished' })).filter(
    ([key]) => !key.startsWith('srps_copy_'),
  );
  report(
    'Storage for a career of 200 wins',
    `${(stored.flat().join('').length / 1000).toFixed(0)} KB`,
    'at most 400 KB',
  );
}

try {
  await visit(download);
  await coldStarts();
  for (const measure of [frames, strikes, storing, memory]) await visit(measure);
  await tapsAMatch();
  perfectCareer();
} finally {
  await browser.close();
  for (const { server } of [current, release]) server.close();
}
