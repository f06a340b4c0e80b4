import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { alwaysWaiting, released, savedCareer, withoutCopies } from './support/saves.js';

test.use(DEVICES.phone);

const careerIn = (storage) =>
  Object.entries(storage)
    .filter(([key]) => key.startsWith('srps_char_'))
    .sort();

test('an account moves to another device from the first screen', async ({ player, browser, site }) => {
  await player.open(savedCareer({ name: 'Zoë 李', season: 2, phase: 'match' }));
  await player.tap('saves');
  const { name, bytes } = await player.download('export-account');
  expect(name).toBe('srps-account-ann.json');

  const other = new Player(await browser.newPage(DEVICES.laptop), site.url, false);
  await other.open();
  await other.upload(
    'import',
    Buffer.from(`\ufeff${bytes}`.replaceAll('\n', '\r\n'), 'utf16le'),
    'mailed.txt',
  );
  expect(await other.text()).toContain('Zoë 李');
  expect(await other.storage()).toEqual({});
  await other.tap('confirm-import');
  expect(careerIn(await other.storage())).toEqual(careerIn(await player.storage()));
  await other.page.close();
});

test('a character is imported into a new account, and never over later play unasked', async ({ player }) => {
  await player.open(alwaysWaiting(savedCareer({ phase: 'match' })));
  await player.tap('characters');
  const { bytes } = await player.download('export-0');
  await player.load({});
  await player.upload('import', bytes);
  await player.signUp('bob');
  await player.tap('confirm-import', 'play-0');
  await player.playUntil(({ screen }) => screen === 'match-result');
  await player.reload();
  await player.tap('saves');
  await player.upload('import', bytes);
  expect(await player.text()).toContain('On this device: Season 1 of 10, 1 match');
  expect((await player.control('confirm-import')).disabled).toBe(true);
  await player.tap('take-0');
  expect(await player.text()).toContain('It replaces later play, which goes to the shelf.');
  await player.tap('confirm-import', 'play-0');
  expect(await player.screen()).toBe('match');
});

test('a phone offers the export on its share sheet, within the tap', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) =>
      (window.shared = [files[0].name, navigator.userActivation.isActive]);
  });
  await player.resume(savedCareer({ phase: 'season_summary' }));
  await player.scrollTo('backup');
  await player.tap('backup');
  expect(await page.evaluate(() => window.shared)).toEqual(['srps-alex-season-1.json.txt', true]);
});

test('making a character asks the browser to keep its storage', async ({ player, page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.asked = true)));
  await player.open();
  await player.signUp();
  await player.createCharacter('Alex');
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test('bad files are refused with their causes, and a good one still imports', async ({ player }) => {
  const good = JSON.stringify({
    srps: 'storage',
    schemaVersion: 1,
    buckets: alwaysWaiting(savedCareer({ phase: 'match' })),
  });
  await player.open();
  for (const [bytes, cause] of [
    ['', 'is empty'],
    [good.slice(0, 500), 'it has been cut short'],
    ['['.repeat(5000), 'more than 32 levels deep'],
    [' '.repeat(34_000_000), 'is larger than 32 MB'],
    [Buffer.from([0x22, 0xff, 0xc3, 0x22]), 'is not UTF-8 or UTF-16 text'],
    ['{"srps":7}', 'should be text'],
    [`{"srps":"${'李'.repeat(300)}","schemaVersion":1}`, '李李…'],
  ]) {
    await player.upload('import', bytes, '<b>.json');
    expect(await player.text()).toContain('<b>.json');
    expect(await player.text()).toContain(cause);
    await player.tap('done');
  }
  expect(await player.storage()).toEqual({});
  await player.upload('import', good);
  await player.tap('confirm-import');
  expect(careerIn(await player.storage())).toEqual(careerIn(JSON.parse(good).buckets));
});

test("a backup's careers each wait behind their own account's password", async ({ player }) => {
  await player.open();
  await player.upload('import', released('everything'));
  expect(await player.text()).toContain('2 accounts and 3 careers');
  await player.tap('confirm-import');
  expect((await player.look()).inputs[0].value).toBe('Ann');
  await player.submit({ password: 'bobs secret' });
  expect(await player.text()).toContain('Wrong password');
  await player.submit({ username: 'Bob' });
  expect(await player.text()).toContain('Bo');
  expect(await player.text()).not.toContain('Zoë');
});

test("a file's name keeps the letters of any script", async ({ player }) => {
  await player.open(savedCareer({ name: 'Zoë/李 ..', phase: 'match' }));
  await player.tap('characters');
  expect((await player.download('export-0')).name).toBe('srps-zoë-李-season-1.json');
});

for (const isPromised of [true, false]) {
  test(`a season's review ${isPromised ? 'does not warn' : 'warns'} that saves may be cleared`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(
      (answer) => (StorageManager.prototype.persisted = async () => answer),
      isPromised,
    );
    await player.resume(savedCareer({ phase: 'season_summary' }));
    await player.scrollTo('backup');
    expect((await player.text()).includes('has not promised to keep your saves')).toBe(!isPromised);
    expect((await player.text()).includes('Add to Home Screen')).toBe(!isPromised);
  });
}

test('where the browser offers to install the game, so does the warning', async ({ player, page }) => {
  await player.open(savedCareer({ season: 2, phase: 'bracket' }));
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: () => (window.prompted = true) }),
    ),
  );
  await player.tap('saves');
  await player.scrollTo('install');
  await player.tap('install');
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

for (const [name, bytes, message] of [
  ['missing', undefined, 'is missing from this browser'],
  ['damaged', '{"schemaVersion":2,"seas', 'is damaged'],
  ['newer', '{"schemaVersion":99}', 'was saved by a newer version'],
]) {
  test(`a ${name} bucket is explained, left alone, exported raw and recovered`, async ({ player }) => {
    const storage = savedCareer({ phase: 'bracket' });
    const key = Object.keys(storage).find((each) => each.endsWith('_progress'));
    await player.open(JSON.parse(JSON.stringify({ ...storage, [key]: bytes })));
    expect(await player.text()).toContain('did not open');
    await player.tap('saves');
    expect(await player.text()).toContain(message);
    expect(JSON.parse((await player.download('export-raw-0')).bytes).buckets[key]).toBe(bytes);
    expect((await player.storage())[key]).toBe(bytes);
    await player.tap('recover-0', 'confirm-recover', 'back', 'continue');
    expect(await player.screen()).toBe('bracket');
  });
}

test("a reload after each failed write of a match's end finds it wholly old or wholly new", async ({
  player,
  page,
}) => {
  await player.resume(alwaysWaiting(savedCareer({ phase: 'match' })));
  let before, lastId;
  await player.playUntil(async (view) => {
    if (view.screen === 'match-result') return true;
    [before, lastId] = [await player.storage(), Player.wayForward(view, 0).id];
    await player.tap(lastId);
    return 'again';
  });
  const after = careerIn(await player.storage());
  for (let writes = 0; writes < 6; writes++) {
    await player.load(before);
    await player.tap('continue');
    await page.evaluate((left) => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (left-- <= 0) throw new DOMException('Full', 'QuotaExceededError');
        setItem.call(this, key, value);
      };
    }, writes);
    await player.tap(lastId);
    await page.evaluate(() => sessionStorage.clear()); // as when the tab is closed
    await player.reload();
    expect(careerIn(await player.storage())).toEqual(writes === 0 ? careerIn(before) : after);
  }
});

test('play goes on under a notice while the quota is full, and catches up', async ({ player, page }) => {
  await player.resume(withoutCopies(savedCareer({ phase: 'bracket' })));
  await player.fillStorage();
  const view = await player.playUntil(({ screen }) => screen === 'match');
  expect(view.text).toContain('Not saved.');
  await page.evaluate(() => localStorage.removeItem('other_site'));
  await player.tap('throw-rock');
  expect(await player.text()).not.toContain('Not saved.');
  expect((await player.bucket('progress')).phase).toBe('match');
});

test('with storage blocked, play goes on and can be exported', async ({ player, page }) => {
  await player.open();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await player.reload();
  await player.playUntil(({ screen }) => screen === 'bracket');
  const view = await player.playUntil(({ screen }) => screen === 'match');
  expect(view.text).toContain("Not saved. This browser's storage is full or blocked.");
  const { buckets } = JSON.parse((await player.download('export-unsaved')).bytes);
  expect(JSON.parse(careerIn(buckets)[1][1]).phase).toBe('match');
});

for (const host of ['127.0.0.1', 'game.test']) {
  test(`a second tab at ${host} is told so, and may take over`, async ({ player, context, site }) => {
    player.url = site.url.replace('127.0.0.1', host);
    await player.resume(alwaysWaiting(savedCareer({ phase: 'match' })));
    const second = new Player(await context.newPage(), player.url, true);
    await second.page.goto(player.url);
    expect(await second.screen()).toBe('other-tab');
    expect(await player.screen()).toBe('match');
    await second.tap('reload', 'continue', 'throw-rock');
    await expect(player.page.getByText('The game is being played in another tab.')).toBeVisible();

    await Promise.all([player.page.waitForEvent('load'), player.tap('reload')]);
    await player.tap('continue', 'ready');
    expect(await second.screen()).toBe('other-tab');
  });
}

test.describe('with play that is not saved', () => {
  test.beforeEach(async ({ player }) => {
    await player.resume(withoutCopies(alwaysWaiting(savedCareer({ phase: 'bracket' }))));
    await player.fillStorage();
    await player.tap('continue', 'throw-rock');
    expect(await player.text()).toContain('Not saved.');
  });

  async function expectGutCheck(player) {
    await player.tap('continue');
    expect((await player.look()).controls.map(({ id }) => id)).toContain('ready');
  }

  test('a reload asks first, and keeps it', async ({ player, page }) => {
    const [dialog] = await Promise.all([page.waitForEvent('dialog'), player.reload()]);
    expect(dialog.type()).toBe('beforeunload');
    await expectGutCheck(player);
  });

  test('it goes to a second tab, and comes back', async ({ player, page, context }) => {
    const second = new Player(await context.newPage(), player.url, true);
    await second.page.goto(player.url);
    await second.tap('reload');
    await expectGutCheck(second);
    await expect(page.locator('[data-id="export-raw"]')).toHaveCount(0);
    await Promise.all([page.waitForEvent('load'), player.tap('reload')]);
    await expectGutCheck(player);
  });

  test('a tab that cannot hand it over says so, and exports it', async ({ player, page, context }) => {
    const other = await context.newPage();
    await other.goto(`${player.url}licences.txt`);
    await other.evaluate(() => localStorage.removeItem('srps_session'));
    await expect(page.getByText('This tab has play that is not saved')).toBeVisible();
    const { buckets } = JSON.parse((await player.download('export-raw')).bytes);
    expect(JSON.parse(careerIn(buckets)[3][1]).live.match.phase).toBe('gut_check');
  });

  test('a sign-out holds in a new tab', async ({ player, page, context }) => {
    await player.tap('menu', 'characters', 'sign-out');
    await page.close();
    const next = new Player(await context.newPage(), player.url, true);
    await next.page.goto(player.url);
    expect((await next.look()).controls.map(({ id }) => id)).toContain('sign-in');
  });
});
