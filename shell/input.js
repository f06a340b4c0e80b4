// Turns the browser's events into the InputEvents of web/platform/input.h.
import { canvasPoint, toPixels } from './display.js';
import { canvas, container, form, twinLayer } from './elements.js';

/**
 * @typedef {object} GameInput
 * @property {'move' | 'press' | 'release' | 'leave' | 'wheel' | 'key' | 'activate' | 'focus'} kind
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [distance]
 * @property {string} [name]
 * @property {number} [time]
 *
 * @typedef {(event: GameInput) => void} Send
 */

const REPEATING_KEYS = /^(arrow(up|down|left|right)|page(up|down))$/;
const GAME_KEYS = /^(arrow\w+|page(up|down)|home|end|enter|escape|[a-z\d])$/;
const KEYS_THAT_LEAVE_A_FIELD = /^(arrowup|arrowdown|escape)$/;
const CSS_PIXELS_A_LINE = 32;

/** @param {Send} send */
function watchPointer(send) {
  canvas.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    send({ kind: 'press', time: event.timeStamp, ...canvasPoint(event) });
  });
  canvas.addEventListener('pointermove', (event) => {
    if (event.isPrimary) send({ kind: 'move', ...canvasPoint(event) });
  });
  canvas.addEventListener('pointerup', (event) => {
    if (event.isPrimary) send({ kind: 'release', ...canvasPoint(event) });
  });
  for (const type of /** @type {const} */ (['pointercancel', 'pointerleave'])) {
    canvas.addEventListener(type, (event) => event.isPrimary && send({ kind: 'leave' }));
  }
  // A click on the canvas would otherwise take the focus from an input that the same click has brought up.
  canvas.addEventListener('mousedown', (event) => event.preventDefault());
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());

  container.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey) return;
      const distance = toPixels(Math.abs(event.deltaY) * (event.deltaMode === 0 ? 1 : CSS_PIXELS_A_LINE));
      send({
        kind: 'wheel',
        distance: Math.sign(event.deltaY) * Math.max(distance, 1),
        ...canvasPoint(event),
      });
    },
    { passive: true },
  );
}

/** @param {Send} send */
function watchKeyboard(send) {
  document.addEventListener('keydown', (event) => {
    // Autofill sends keydown events that have no key.
    if (!event.key || event.ctrlKey || event.metaKey || event.altKey || container.inert) return;
    const name = event.key === ' ' ? 'enter' : event.key.toLowerCase();
    if (event.target instanceof HTMLInputElement) {
      if (event.isComposing && event.key === 'Enter') event.preventDefault();
      if (event.isComposing || !KEYS_THAT_LEAVE_A_FIELD.test(name)) return;
    }
    if (!GAME_KEYS.test(name)) return;
    event.preventDefault();
    if (!event.repeat || REPEATING_KEYS.test(name)) send({ kind: 'key', name });
  });
}

/** @param {Send} send */
function watchTwins(send) {
  /** @param {Event} event */
  const idOf = (event) => (event.target instanceof HTMLElement ? event.target.dataset.id : undefined);
  twinLayer.addEventListener('click', (event) => {
    const name = idOf(event);
    if (name) send({ kind: 'activate', name });
  });
  twinLayer.addEventListener('focusin', (event) => send({ kind: 'focus', name: idOf(event) }));
  form.addEventListener('focusin', (event) => {
    if (event.target instanceof HTMLInputElement) send({ kind: 'focus', name: event.target.name });
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    send({ kind: 'activate' });
  });
}

/** @param {Send} send */
export function watchInput(send) {
  watchPointer(send);
  watchKeyboard(send);
  watchTwins(send);
}
