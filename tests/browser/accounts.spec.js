import { pbkdf2Sync } from 'node:crypto';
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';

test.use(DEVICES.phone);
test.beforeEach(({ player }) => player.open());

test('an empty, over-long or duplicate username gets its message', async ({ player }) => {
  await player.signUp('Straße');
  await player.tap('back', 'characters', 'sign-out', 'sign-in', 'new-account');
  for (const [username, password, message] of [
    [' ', 'x', 'Enter a username.'],
    ['abcdefghijklmnopq', 'x', 'That username has 17 characters. The limit is 16.'],
    [' ＳTRASSE ', 'x', 'That username is already taken on this device.'],
  ]) {
    await player.submit({ username, password });
    const view = await player.look();
    expect(view.text).toContain(message);
    expect(view.inputs[0].value).toBe(username);
  }
});

test('a wrong password is refused, and a reset keeps the careers', async ({ player }) => {
  await player.signUp('ann', 'secret');
  await player.createCharacter('Alex');
  await player.tap('menu', 'characters', 'sign-out', 'sign-in');
  await player.submit({ username: 'ANN', password: 'Secret' });
  expect(await player.text()).toContain('Wrong password for that username.');
  await player.tap('forgot');
  expect(await player.text()).toContain('Warning: the old password will stop working');
  await player.submit({ username: 'ann', password: 'new' });
  expect((await player.control('play-0')).label).toBe('Play as Alex');
});

test('a form that was filled without events signs in on Enter', async ({ player, page }) => {
  await player.signUp('ann', 'secret');
  await player.tap('back', 'characters', 'sign-out', 'sign-in');
  await page.evaluate(() => {
    document.forms[0].username.value = 'ann';
    document.forms[0].password.value = 'secret';
  });
  await page.press('input[name="password"]', 'Enter');
  expect(await player.screen()).toBe('new-character');
});

for (const hasWebCrypto of [true, false]) {
  test(`the password is stored as PBKDF2 ${hasWebCrypto ? 'with' : 'without'} WebCrypto`, async ({
    player,
    page,
  }) => {
    if (!hasWebCrypto) await page.evaluate(() => delete Crypto.prototype.subtle);
    await player.signUp('ann', 'pässword');
    const storage = await player.storage();
    const { salt, hash, iterations } = JSON.parse(storage.srps_acct_ann).password;
    expect(iterations).toBe(600_000);
    expect(hash).toBe(
      pbkdf2Sync('pässword', Buffer.from(salt, 'hex'), iterations, 32, 'sha256').toString('hex'),
    );
    expect(storage.srps_session).not.toContain(hash);
  });
}

test('names in any script are stored whole, and a fourth character is refused', async ({ player, page }) => {
  const names = ['👨‍👩‍👧‍👦'.repeat(16), '李小龍 محمد Zoë', '<img src=x>"&'];
  await player.signUp();
  for (const [character, message] of [
    ['', 'Enter a name.'],
    ['李'.repeat(17), 'That name has 17 characters. The limit is 16.'],
  ]) {
    await player.submit({ character });
    expect(await player.text()).toContain(message);
  }
  for (const character of names) {
    if (character === names[2]) {
      await player.createCharacter(names[1].toUpperCase().normalize('NFD'));
      expect(await player.text()).toContain('You already have a character with that name.');
    }
    await player.createCharacter(character);
    await player.reload();
    expect((await player.control('continue')).label).toContain(character);
    await player.tap('characters', 'new-character');
  }
  const view = await player.look();
  expect(view.screen).toBe('characters');
  expect(view.text).toContain('An account holds up to 3 characters. Delete one to make room.');
  expect(view.text).toContain(names[2]);
  await expect(page.locator('main img')).toHaveCount(0);
});

test('the browser draws the glyphs that the pixel font lacks', async ({ player, page }) => {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawn.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await player.signUp();
  await player.createCharacter('Zoë علي حسن-نور');
  await player.tap('menu', 'rankings');
  expect(await page.evaluate(() => [...window.drawn])).toEqual(['علي حسن-نور']);
});

test('deleting a character asks first, and can be undone until it is erased', async ({ player }) => {
  await player.signUp();
  await player.createCharacter('Alex');
  await player.tap('menu', 'characters', 'delete-0', 'keep');
  expect(await player.bucketKeys()).toHaveLength(9);
  await player.tap('delete-0', 'confirm-delete', 'shelf', 'bring-back-0', 'play-0');
  expect(await player.screen()).toBe('tree-choice');
  await player.tap('menu', 'characters', 'delete-0', 'confirm-delete', 'shelf', 'erase-0', 'confirm-erase');
  expect(await player.bucketKeys()).toEqual(['srps_acct_ann', 'srps_meta', 'srps_session']);
  expect(JSON.stringify(await player.storage())).not.toContain('Alex');
});

test('the intro plays by itself only the first time', async ({ player }) => {
  await player.tap('sign-in', 'new-account');
  await player.submit({ username: 'ann', password: 'x' });
  expect(await player.text()).toContain('2050');
  await player.tap(
    'more',
    'more',
    'more',
    'more',
    'back',
    'characters',
    'sign-out',
    'sign-in',
    'new-account',
  );
  await player.submit({ username: 'bob', password: 'x' });
  expect(await player.screen()).toBe('new-character');
});

test('what has been typed survives a dialog', async ({ player }) => {
  await player.tap('sign-in', 'new-account');
  await player.fill({ username: 'ann', password: 'secret' });
  await player.tap('settings', 'scanlines', 'done');
  expect((await player.look()).inputs.map(({ value }) => value)).toEqual(['ann', 'secret']);
});
