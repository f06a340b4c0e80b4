import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { Linter } from 'eslint';
import { DEVICES } from './support/devices.js';
import { serveSite } from './support/server.js';

test.use(DEVICES.phone);

let host;
test.beforeEach(async () => (host = await serveSite()));
test.afterEach(() => host.close());

async function expectCause(page, words, url = host.url) {
  await page.goto(url);
  await expect(page.getByRole('status')).toContainText(words);
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'error');
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
}

const breakScript = (page) =>
  page.route('**/game-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'class {' }));

test('opened from a folder, it asks for a web server', ({ page }) =>
  expectCause(page, 'cannot run from a folder', pathToFileURL('build/site/index.html').href));

test("a host's policy that blocks WebAssembly is named", async ({ page }) => {
  host.headers = { 'Content-Security-Policy': "script-src 'self'" };
  await expectCause(page, "Content-Security-Policy must allow 'wasm-unsafe-eval'");
});

test('a browser with WebAssembly switched off is told so', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await expectCause(page, 'WebAssembly, which is switched off');
});

test('a script that does not parse is explained', async ({ page }) => {
  await breakScript(page);
  await expectCause(page, 'its script could not be read');
});

test.describe('an old browser is told which it needs', () => {
  const NEEDS = 'too old for the game, which needs Safari 16, Chrome 97 or Firefox 102';

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      delete HTMLScriptElement.supports;
      delete Element.prototype.replaceChildren;
      delete Element.prototype.toggleAttribute;
    }),
  );

  test('when it cannot parse the script', async ({ page }) => {
    await breakScript(page);
    await expectCause(page, NEEDS);
  });

  test('when it does not know wasm-unsafe-eval', async ({ page }) => {
    host.headers = { 'Content-Security-Policy': "script-src 'self'" };
    await expectCause(page, NEEDS);
  });

  test('when it has no modules', async ({ page }) => {
    await page.addInitScript(() => delete HTMLScriptElement.prototype.noModule);
    await page.route('**/game-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await expectCause(page, NEEDS);
  });
});

test('the watchdog parses as ES2015', () => {
  const languageOptions = { ecmaVersion: 2015, sourceType: 'script' };
  expect(new Linter().verify(readFileSync('build/site/watchdog.js', 'utf8'), { languageOptions })).toEqual(
    [],
  );
});
