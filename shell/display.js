// Sizes a small canvas so that each of its pixels is a whole number of device pixels.
import { canvas, container } from './elements.js';

const LEAST_PORTRAIT = { width: 210, height: 370 };
const LEAST_LANDSCAPE = { width: 384, height: 216 };
const LEAST_TAP_IN_CSS_PIXELS = 44;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The container's size in device pixels, where the browser has reported it exactly. */
let reported = { inlineSize: 0, blockSize: 0 };
let cssPerPixel = 1;

function deviceSize() {
  const box = container.getBoundingClientRect();
  /** @type {(exact: number, css: number) => number} */
  const settle = (exact, css) =>
    Math.abs(exact - css * devicePixelRatio) <= 1 ? exact : Math.round(css * devicePixelRatio);
  return { width: settle(reported.inlineSize, box.width), height: settle(reported.blockSize, box.height) };
}

/**
 * The canvas size that covers `length` device pixels. Browsers round a box to whole CSS pixels or to whole device
 * pixels, either of which would stretch it unevenly, so it overhangs the window until it is whole in both.
 * @param {number} length
 * @param {number} zoom
 */
function coveringSize(length, zoom) {
  const least = Math.ceil(length / zoom);
  for (let size = least; size < least + 32; size++) {
    const css = (size * zoom) / devicePixelRatio;
    if (Math.abs(css - Math.round(css)) < 0.001) return size;
  }
  return least;
}

/** Fits the canvas to the window, and returns the Display of web/platform/input.h. */
function fit() {
  const device = deviceSize();
  const least = device.height > device.width ? LEAST_PORTRAIT : LEAST_LANDSCAPE;
  const zoom = Math.max(1, Math.floor(Math.min(device.width / least.width, device.height / least.height)));
  const canvasWidth = Math.max(least.width, coveringSize(device.width, zoom));
  const canvasHeight = Math.max(least.height, coveringSize(device.height, zoom));
  // A window too small even for one device pixel each shows the whole picture shrunk.
  const shrink = Math.min(1, device.width / least.width, device.height / least.height) || 1;
  cssPerPixel = (zoom * shrink) / devicePixelRatio;
  canvas.style.width = `${canvasWidth * cssPerPixel}px`;
  canvas.style.height = `${canvasHeight * cssPerPixel}px`;
  container.style.setProperty('--pixel', `${cssPerPixel}px`);
  return {
    canvasWidth,
    canvasHeight,
    width: Math.max(least.width, Math.floor(device.width / zoom)),
    height: Math.max(least.height, Math.floor(device.height / zoom)),
    tap: Math.ceil((LEAST_TAP_IN_CSS_PIXELS * devicePixelRatio) / zoom),
    reducedMotion: reducedMotion.matches,
  };
}

export let display = fit();

/** @param {() => void} onChange */
export function watchDisplay(onChange) {
  const refit = () => {
    display = fit();
    onChange();
  };
  const observer = new ResizeObserver(([entry]) => {
    reported = entry.devicePixelContentBoxSize?.[0] ?? reported;
    refit();
  });
  try {
    observer.observe(container, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(container);
  }
  addEventListener('resize', refit);
  // A page that has been pinched larger over a text field can be pinched back anywhere.
  visualViewport?.addEventListener('resize', () => {
    canvas.style.touchAction = (visualViewport?.scale ?? 1) > 1 ? 'pinch-zoom' : '';
  });
  reducedMotion.addEventListener('change', refit);
}

/** @param {number} cssLength */
export function toPixels(cssLength) {
  return cssLength / cssPerPixel;
}

/** @param {MouseEvent} event */
export function canvasPoint(event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: Math.floor(toPixels(event.clientX - box.left)),
    y: Math.floor(toPixels(event.clientY - box.top)),
  };
}
