import { readFile } from 'node:fs/promises';

/** Plays through the page contract alone, with real taps, clicks and keys. */
export class Player {
  constructor(page, url, hasTouch) {
    Object.assign(this, { page, url, hasTouch });
  }

  /** Opens the game with `storage` as its localStorage, and with a repeatable source of seeds. */
  async open(storage = {}, seed = 1) {
    await this.page.addInitScript((first) => {
      let state = Object.keys(sessionStorage).length + first;
      sessionStorage.setItem(`load-${state}`, '');
      crypto.getRandomValues = (bytes) => {
        bytes.forEach((_, at) => (bytes[at] = (state = (state * 48271) % 2147483647) >> 8));
        return bytes;
      };
    }, seed);
    await this.load(storage);
  }

  /** From the next load on, for a long test that reads only the twins. Drawing without a GPU is a third of its time. */
  async leaveCanvasBlank() {
    await this.page.addInitScript(() =>
      Object.assign(WebGLRenderingContext.prototype, { clear() {}, drawArrays() {} }),
    );
  }

  async load(storage) {
    await this.page.goto(`${this.url}licences.txt`);
    await this.page.evaluate((values) => {
      localStorage.clear();
      sessionStorage.removeItem('srps_unsaved');
      Object.assign(localStorage, values);
    }, storage);
    await this.page.goto(this.url);
    await this.look();
  }

  /** Opens a saved career and continues it. */
  async resume(storage) {
    await this.open(storage);
    await this.tap('continue');
  }

  async reload() {
    await this.page.reload();
    await this.look();
  }

  /** Waits until the game is not at work, and returns what the page shows. */
  look() {
    return this.page.evaluate(async () => {
      while (document.body.dataset.busy === '') await new Promise((resolve) => setTimeout(resolve, 5));
      const describe = (element) => ({
        id: element.dataset.id ?? element.name,
        label: element.ariaLabel,
        flow: element.dataset.flow,
        disabled: element.disabled,
        guarded: 'guarded' in element.dataset,
        value: element.value,
        focused: element === document.activeElement,
        box: element.getBoundingClientRect().toJSON(),
        windowHeight: innerHeight,
      });
      return {
        screen: document.body.dataset.screen,
        text: [...document.querySelectorAll('[aria-live] p')].map((line) => line.textContent).join('\n'),
        clipped: document.body.dataset.clipped,
        controls: [...document.querySelectorAll('button[data-id]')].map(describe),
        inputs: [...document.querySelectorAll('input[name]')].map(describe),
      };
    });
  }

  /** For a screen that comes in its own time. */
  async reach(...screens) {
    await this.page.waitForFunction((names) => names.includes(document.body.dataset.screen), screens, {
      polling: 10,
    });
    return this.look();
  }

  async screen() {
    return (await this.look()).screen;
  }

  async text() {
    return (await this.look()).text;
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** What is stored, less the last good copies. */
  async bucketKeys() {
    return Object.keys(await this.storage())
      .filter((key) => !key.startsWith('srps_copy_'))
      .sort();
  }

  /** Scrolls the middle of the screen down until the control is in reach. */
  async scrollTo(id) {
    const { x, y, width, height } = await this.page.locator('canvas').boundingBox();
    for (
      let step = 0;
      step < 60 && !(await this.look()).controls.some((control) => control.id === id);
      step++
    ) {
      await this.page
        .locator('#game')
        .dispatchEvent('wheel', { deltaY: 90, clientX: x + width / 2, clientY: y + height / 2 });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** Taps the control, and returns the file that it gives. */
  async download(id) {
    await this.scrollTo(id);
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.tap(id)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Taps the control, picks a file, and waits for the screen that answers. */
  async upload(id, bytes, name = 'save.json') {
    await this.scrollTo(id);
    const before = await this.screen();
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(id)]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) });
    await this.page.waitForFunction((screen) => document.body.dataset.screen !== screen, before);
  }

  /** One of the first character's buckets, parsed. */
  async bucket(name) {
    const entries = Object.entries(await this.storage());
    return JSON.parse(entries.find(([key]) => key.startsWith('srps_char_') && key.endsWith(`_${name}`))[1]);
  }

  async control(id) {
    const { screen, controls } = await this.look();
    const found = controls.find((control) => control.id === id);
    if (!found) throw new Error(`No ${id} on ${screen}, which has ${controls.map((control) => control.id)}`);
    return found;
  }

  /** Waits, if it has to, until the tap will not be taken for the second half of a double tap. */
  async press({ id, box, guarded, windowHeight }) {
    if (guarded) {
      await this.page.evaluate(async (selector) => {
        while (document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 5));
      }, `[data-id="${id}"][data-guarded]`);
    }
    const x = box.x + box.width / 2;
    let y = box.y + box.height / 2;
    if (y < 0 || y >= windowHeight) y -= await this.scrollPageTowards(y);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** For a zoomed page, which is taller than its window. Returns how far it moved. */
  scrollPageTowards(y) {
    return this.page.locator('#game').evaluate((game, to) => {
      const before = game.scrollTop;
      game.scrollBy(0, to - innerHeight / 2);
      return game.scrollTop - before;
    }, y);
  }

  async tap(...ids) {
    for (const id of ids) await this.press(await this.control(id));
  }

  async fill(values) {
    await this.look();
    for (const [name, value] of Object.entries(values)) await this.page.fill(`input[name="${name}"]`, value);
  }

  async submit(values) {
    await this.fill(values);
    await this.tap('submit');
  }

  /** Picks a throw, and is ready if Gut Check waits. */
  async throw(sign) {
    await this.tap(`throw-${sign}`);
    if ((await this.look()).controls.some(({ id }) => id === 'ready')) await this.tap('ready');
  }

  /** Locks the build in, though points may be left. */
  async lockIn() {
    await this.tap('lock-in');
    if ((await this.screen()) === 'points-left') await this.tap('confirm-lock-in');
  }

  /** Fills localStorage to its last byte with another site's data. */
  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage.setItem('other_site', (localStorage.other_site ?? '') + 'x'.repeat(size));
        } catch {
          // That much does not fit.
        }
      }
    });
  }

  /** Taps through whatever Jessie has to say. */
  async hearJessie() {
    for (;;) {
      const ids = (await this.look()).controls.map(({ id }) => id);
      if (!ids.includes('jessie-next')) return;
      await this.tap(ids.includes('jessie-skip') ? 'jessie-skip' : 'jessie-next');
    }
  }

  async createCharacter(character) {
    await this.submit({ character });
    if ((await this.screen()) === 'skip-lessons') await this.tap('skip-lessons');
    await this.hearJessie();
  }

  /** From the title screen to the empty form for a first character. */
  async signUp(username = 'ann', password = 'secret') {
    await this.tap('sign-in', 'new-account');
    await this.submit({ username, password });
    if ((await this.screen()) === 'intro') await this.tap('skip');
  }

  /** What the contract says to do next: an enabled `next`, or else the `turn`th `choice`. */
  static wayForward({ screen, controls }, turn) {
    const enabled = (flow) => controls.filter((control) => control.flow === flow && !control.disabled);
    const choices = enabled('choice');
    const control = enabled('next')[0] ?? choices[(Math.imul(turn + 1, 2654435761) >>> 16) % choices.length];
    if (!control) throw new Error(`Nothing moves the game on from ${screen}`);
    return control;
  }

  /** Follows the contract until `isDone(view)`, which may itself act and return 'again' to be shown a fresh view. */
  async playUntil(isDone) {
    for (let turn = 0; ; turn++) {
      const view = await this.look();
      const verdict = await isDone(view);
      if (verdict === 'again') continue;
      if (verdict) return view;
      await this.fill(
        Object.fromEntries(view.inputs.filter((input) => !input.value).map((input) => [input.id, 'Alex'])),
      );
      await this.press(Player.wayForward(view, turn));
    }
  }
}
