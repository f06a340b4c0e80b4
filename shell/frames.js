/** @typedef {import('./input.js').GameInput} GameInput */

/** These come in floods, so they wait for the next frame. */
const CONTINUOUS = new Set(['move', 'wheel']);

/** Decides when the game draws: on input, and when it has asked to. A hidden tab draws only for `drawNow`. */
export class FrameLoop {
  /** @type {GameInput[]} */
  #events = [];
  /** @type {(() => number) | null} */
  #draw = null;
  #isDrawing = false;
  #timer = 0;
  #isPaused = false;
  #isRequested = false;
  lastFrameEndedAt = 0;

  /** @param {(error: unknown) => void} onCrash */
  constructor(onCrash) {
    this.onCrash = onCrash;
  }

  /** @param {() => number} draw returns the milliseconds until the next frame is due, or -1 for none */
  start(draw) {
    this.#draw = draw;
    this.#run();
  }

  stop() {
    this.#draw = null;
  }

  get isStopped() {
    return !this.#draw;
  }

  /** Input is dropped until `resume`. */
  pause() {
    this.#isPaused = true;
  }

  resume() {
    this.#isPaused = false;
    this.#run();
  }

  /**
   * A tap or a key is handled before its event returns, so the page never lags behind the game.
   * @param {GameInput} event
   */
  send(event) {
    if (!this.#draw || this.#isPaused) return;
    if (event.kind === 'move' && this.#events.at(-1)?.kind === 'move') this.#events.pop();
    this.#events.push(event);
    if (CONTINUOUS.has(event.kind)) this.wake();
    else this.#run();
  }

  takeEvents() {
    return this.#events.splice(0);
  }

  /** For a friend's message, which must be answered even behind another tab. */
  drawNow() {
    this.#run();
  }

  wake() {
    if (this.#isRequested) return;
    this.#isRequested = true;
    requestAnimationFrame(() => {
      this.#isRequested = false;
      this.#run();
    });
  }

  #run() {
    // Showing a page can move the focus, which sends an event from inside the frame.
    if (this.#isDrawing || this.#isPaused || !this.#draw) return;
    clearTimeout(this.#timer);
    this.#isDrawing = true;
    try {
      let delay = this.#draw();
      if (this.#events.length > 0) delay = this.#draw();
      if (delay === 0) this.wake();
      else if (delay > 0) this.#timer = window.setTimeout(() => this.wake(), delay);
    } catch (error) {
      this.onCrash(error);
    } finally {
      this.#isDrawing = false;
      this.lastFrameEndedAt = performance.now();
    }
  }
}
