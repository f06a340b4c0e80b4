// Turns the browser's events into the InputEvents of web/platform/input.h.
import { canvasPoint, toPixels } from './display.js';
import { canvas, container, form, twinLayer } from './elements.js';

/**
 * @typedef {object} GameInput
 * @property {'move' | 'press' | 'release' | 'leave' | 'wheel' | 'key' | 'pad-button' | 'back' | 'activate' | 'focus'} kind
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [distance]
 * @property {string} [name]
 * @property {number} [time]
 * @property {number} [pad]
 * @property {boolean} [isRepeat]
 * @property {boolean} [isMouse]
 *
 * @typedef {(event: GameInput) => void} Send
 */

/** Characters, and the keys for moving and editing. Tab, the function keys and the rest are the browser's. */
const PAGE_KEYS = /^(.|Arrow\w+|Page\w+|Home|End|Enter|Escape|Backspace|Delete|Insert|Process)$/u;
/** Of those, the ones that a text field has no use for. */
const KEYS_THAT_LEAVE_A_FIELD = ['ArrowUp', 'ArrowDown', 'Escape'];
const CSS_PIXELS_A_LINE = 32;

/** How long a click may follow its pointerup. None comes for a finger that was not alone on the screen. */
const CLICK_WAIT_MS = 300;

let isReleasing = false;

/**
 * For what Safari allows only in a real click, which comes after the pointerup that the game acts on.
 * @param {() => void} act
 */
export function inClick(act) {
  if (!isReleasing) return act();
  const once = () => {
    clearTimeout(timer);
    canvas.removeEventListener('click', once);
    act();
  };
  const timer = setTimeout(once, CLICK_WAIT_MS);
  canvas.addEventListener('click', once);
}

/**
 * The latest pointer to go down is the one that counts, so a thumb that rests on the screen blocks nothing.
 * @param {Send} send
 */
function watchPointer(send) {
  /** @type {number | null} */
  let latest = null;
  const counts = (/** @type {PointerEvent} */ event) =>
    event.pointerId === latest || event.pointerType === 'mouse';
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    // In a frame, this is what brings the keys. Browsers leave it to the mousedown, which is cancelled below.
    if (!document.hasFocus()) window.focus();
    if (!event.isPrimary) send({ kind: 'leave' });
    latest = event.pointerId;
    canvas.setPointerCapture(latest);
    send({
      kind: 'press',
      time: event.timeStamp,
      isMouse: event.pointerType === 'mouse',
      ...canvasPoint(event),
    });
  });
  canvas.addEventListener('pointermove', (event) => {
    if (counts(event)) send({ kind: 'move', ...canvasPoint(event) });
  });
  canvas.addEventListener('pointerup', (event) => {
    if (!counts(event)) return;
    isReleasing = true;
    send({ kind: 'release', ...canvasPoint(event) });
    isReleasing = false;
  });
  for (const type of /** @type {const} */ (['pointercancel', 'pointerleave'])) {
    canvas.addEventListener(type, (event) => counts(event) && send({ kind: 'leave' }));
  }
  // A click on the canvas would otherwise take the focus from an input that the same click has brought up.
  canvas.addEventListener('mousedown', (event) => event.preventDefault());
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}

/** @param {Send} send */
function watchWheel(send) {
  let unspent = 0; // less than a canvas pixel, which a touchpad's small steps add up
  container.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey) return;
      unspent += toPixels(event.deltaY * (event.deltaMode === 0 ? 1 : CSS_PIXELS_A_LINE));
      const distance = Math.trunc(unspent);
      unspent -= distance;
      if (distance !== 0) send({ kind: 'wheel', distance, ...canvasPoint(event) });
    },
    { passive: true },
  );
}

/**
 * What the key says; or, on a layout whose letters or digits are others, the Latin one that has its place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (key === ' ') return 'space';
  const placed = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const isForeign = code.startsWith('Digit') || /^[^ -~]/.test(key) || key === 'Process';
  return (isForeign && placed ? placed : key).toLowerCase();
}

/** @param {Send} send */
function watchKeyboard(send) {
  document.addEventListener('keydown', (event) => {
    // Autofill sends keydown events that have no key.
    if (!event.key || event.ctrlKey || event.metaKey || event.altKey || container.inert) return;
    if (event.target instanceof HTMLInputElement) {
      if (event.isComposing && event.key === 'Enter') event.preventDefault();
      if (event.isComposing || !KEYS_THAT_LEAVE_A_FIELD.includes(event.key)) return;
    }
    if (!PAGE_KEYS.test(event.key) && !event.code.startsWith('Digit')) return;
    event.preventDefault();
    send({ kind: 'key', name: nameOf(event), isRepeat: event.repeat });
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
  watchWheel(send);
  watchKeyboard(send);
  watchTwins(send);
}
