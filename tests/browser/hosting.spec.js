import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { alwaysWaiting, savedCareer } from './support/saves.js';
import { serveSite } from './support/server.js';

test.use({ ...DEVICES.laptop, serviceWorkers: 'allow' });

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'";
const LIKE_PAGES = { 'Cache-Control': 'max-age=600' };
const WASM = /game-\w+\.xz$/;

let host;
test.afterEach(() => host?.close());

const scriptIn = (folder) => readdirSync(folder).find((name) => /^game-.*js$/.test(name));
const scriptOn = (page) => page.locator('script[type=module]').getAttribute('src');
const workerIsInCharge = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** A build that differs from the release by an empty custom section in its wasm. */
function nextBuild(testInfo) {
  const [folder, wasm] = [testInfo.outputPath('next'), testInfo.outputPath('next.wasm')];
  writeFileSync(wasm, Buffer.concat([readFileSync('build/wasm/game.wasm'), Buffer.from([0, 2, 1, 98])]));
  execFileSync('node', ['scripts/site/assemble.js', folder, wasm]);
  return folder;
}

/** Has the page look for a new build until that build's worker is in charge. */
const takeUpdate = (page) =>
  page.evaluate(async () => {
    let hasChanged = false;
    navigator.serviceWorker.addEventListener('controllerchange', () => (hasChanged = true));
    while (!hasChanged) {
      await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
  });

/** The addresses in each cache of the origin, by the cache's name. */
const cachesOn = (page) =>
  page.evaluate(async () => {
    const listed = {};
    for (const name of await caches.keys())
      listed[name] = (await (await caches.open(name)).keys()).map(({ url }) => url).sort();
    return listed;
  });

test('the packed site plays under a sub-path and a strict policy, asking nothing of anyone else', async ({
  player,
  page,
  context,
}, testInfo) => {
  const folder = testInfo.outputPath('unzipped');
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync('build/site.zip'))))
    writeFileSync(`${folder}/${name}`, bytes);
  host = await serveSite({ folder, path: '/some/repo/', headers: { 'Content-Security-Policy': STRICT } });
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => request.url().startsWith(host.url) || faults.push(request.url()));
  await page.goto(host.url);
  await player.playUntil(({ screen }) => screen === 'match-result');
  await workerIsInCharge(page);
  expect(faults).toEqual([]);
});

test('licences.txt has the notice of every library that is built in', async ({ player, page }) => {
  await page.goto(`${player.url}licences.txt`);
  const notices = (await page.locator('body').innerText()).split(/^==== (?=.+ ====$)/m);
  const noticeOf = (name) => notices.find((notice) => notice.startsWith(`${name} ====`)).replace(/\s+/g, ' ');
  for (const [name, holder] of Object.entries({
    'Dear ImGui': 'Omar Cornut',
    'JSON for Modern C++': 'Björn Hoehrmann .*Niels Lohmann',
    Emscripten: 'Emscripten authors',
    musl: 'Rich Felker',
    '@noble/hashes': 'Paul Miller',
    fflate: 'Arjun Barrett',
    'xz-decompress, xzwasm and walloc': 'Igalia',
    Workbox: 'Google',
  }))
    expect(noticeOf(name)).toMatch(
      new RegExp(`Copyright .*${holder}.*Permission is hereby granted.*["“]AS IS["”]`),
    );
  expect(noticeOf('SDL')).toContain('Sam Lantinga');
});

test('it can be installed, and plays offline after one visit', async ({ player, page }) => {
  host = await serveSite({ path: '/repo/' });
  player.url = host.url;
  await player.open(alwaysWaiting(savedCareer({ phase: 'match' })));
  await workerIsInCharge(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  host.close();
  for (const address of ['', 'index.html', '?from=home']) {
    await page.goto(host.url + address);
    expect(await player.screen()).toBe('title');
  }
  await player.playUntil(({ screen }) => screen === 'match-result');
  await player.reload();
  await player.tap('circuit', 'school-MIND');
  expect(await player.screen()).toBe('circuit-gut-check');
});

test('a deploy takes over whole, and only at the title screen', async ({ player, page }, testInfo) => {
  const next = nextBuild(testInfo);
  host = await serveSite({ path: '/repo/', headers: LIKE_PAGES });
  player.url = host.url;
  await player.open(alwaysWaiting(savedCareer({ phase: 'match' })));
  await workerIsInCharge(page);

  Object.assign(host, { folder: next, withholds: (url) => WASM.test(url) });
  await player.reload();
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
  });
  await player.reload();
  expect(await scriptOn(page)).toBe(scriptIn('build/site'));

  await player.tap('continue', 'throw-rock');
  host.withholds = () => false;
  await takeUpdate(page);
  await player.tap('menu');
  host.close();
  await Promise.all([page.waitForEvent('load'), player.tap('title')]);
  expect(await scriptOn(page)).toBe(scriptIn(next));
  await player.tap('continue', 'ready');
});

test('a tab on its first visit takes a later deploy, and reloads for nothing else', async ({
  player,
  page,
}, testInfo) => {
  const next = nextBuild(testInfo);
  host = await serveSite({ path: '/repo/', headers: LIKE_PAGES });
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto(host.url);
  await workerIsInCharge(page);
  await player.tap('codex');
  host.folder = next;
  await takeUpdate(page);
  await Promise.all([page.waitForEvent('load'), player.tap('back')]);
  expect([await player.screen(), await scriptOn(page), loads]).toEqual(['title', scriptIn(next), 2]);
});

test("at a domain's root, the worker leaves a sibling app's cache alone", async ({ page }) => {
  host = await serveSite();
  const [name, url] = [`workbox-precache-v2-${host.url}sibling/`, `${host.url}sibling/app.js`];
  await page.goto(`${host.url}licences.txt`);
  await page.evaluate(async ([name, url]) => (await caches.open(name)).put(url, new Response()), [name, url]);
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  expect((await cachesOn(page))[name]).toEqual([url]);
});

test('offline play returns one visit after the cache has been wiped', async ({ player, page }) => {
  host = await serveSite({ path: '/repo/' });
  await page.goto(host.url);
  await workerIsInCharge(page);
  const whole = await cachesOn(page);
  expect(await page.evaluate((name) => caches.delete(name), Object.keys(whole)[0])).toBe(true);
  await player.reload();
  await expect.poll(() => cachesOn(page)).toEqual(whole);
  host.close();
  await player.reload();
  expect(await player.screen()).toBe('title');
});

test('it plays where the host forbids gamepads and every other feature that it asks for', async ({
  player,
  page,
}) => {
  const features = ['gamepad', 'autoplay', 'web-share', 'clipboard-write'];
  host = await serveSite({ headers: { 'Permissions-Policy': features.map((name) => `${name}=()`).join() } });
  await page.goto(host.url);
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow('permissions policy');
  await player.tap('sign-in');
  expect(await player.screen()).toBe('sign-in');
});

test('over plain http, a cached page whose files are gone finds the new build', async ({
  player,
  page,
}, testInfo) => {
  const next = nextBuild(testInfo);
  host = await serveSite({ path: '/repo/', headers: LIKE_PAGES });
  const url = host.url.replace('127.0.0.1', 'game.test');
  host.withholds = (path) => WASM.test(path);
  await page.goto(url);
  expect(await player.screen()).toBe('error');
  Object.assign(host, { folder: next, withholds: () => false });
  await Promise.all([page.waitForEvent('load'), player.tap('reload')]);
  expect(await scriptOn(page)).toBe(scriptIn(next));
  expect(await page.evaluate(() => [isSecureContext, crypto.subtle, navigator.locks])).toEqual([
    false,
    undefined,
    undefined,
  ]);
  await player.playUntil(({ screen }) => screen === 'match-result');
});
