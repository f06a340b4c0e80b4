import { PNG } from 'pngjs';

/** Stops the game's clock, so that a test can move it on by exact steps. It lasts until the page next loads. */
export class Film {
  constructor(player) {
    this.player = player;
  }

  /** Also turns motion on. */
  static async start(player) {
    await player.look();
    await player.page.emulateMedia({ reducedMotion: 'no-preference' });
    await player.page.evaluate(() => {
      window.filmTime = performance.now();
      performance.now = () => window.filmTime;
    });
    const film = new Film(player);
    await film.advance(1000);
    return film;
  }

  /** Through each control's twin, since the guard against double taps goes by the clock. */
  async activate(...ids) {
    for (const id of ids) await this.player.page.locator(`[data-id="${id}"]`).dispatchEvent('click');
  }

  /** Moves the clock on, draws a frame, and returns what the page shows. */
  async advance(milliseconds) {
    await this.player.page.evaluate(async (step) => {
      window.filmTime += step;
      document.querySelector('canvas').dispatchEvent(new PointerEvent('pointerleave', { isPrimary: true }));
      await new Promise(requestAnimationFrame);
    }, milliseconds);
    return this.player.look();
  }

  /** Every line that is shown, in order of first appearance, until `isDone(view)`. */
  async linesUntil(isDone) {
    const lines = new Set();
    for (let steps = 0; steps < 200; steps++) {
      const view = await this.advance(steps === 0 ? 0 : 150);
      for (const line of view.text.split('\n')) lines.add(line);
      if (isDone(view)) return [...lines];
    }
    throw new Error(`Still playing after 30 seconds: ${[...lines]}`);
  }

  async stop() {
    await this.player.page.emulateMedia({ reducedMotion: 'reduce' });
    await this.player.reload();
  }
}

/** The pictures of one of moments.js, at the times of its `frames`. */
export async function filmMoment(player, { storage, door = 'continue', controls, frames }) {
  await player.load(storage());
  await player.tap(door);
  const film = await Film.start(player);
  await film.activate(...controls);
  const pictures = [];
  for (const [index, time] of frames.entries()) {
    await film.advance(time - (frames[index - 1] ?? 0));
    pictures.push(PNG.sync.read(await player.page.screenshot({ scale: 'css' })));
  }
  await film.stop();
  return pictures;
}
