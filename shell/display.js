// Sizes a small canvas so that each of its pixels is a whole number of device pixels.
import { canvas, container } from './elements.js';

const LEAST_PORTRAIT = { width: 210, height: 370 };
const LEAST_LANDSCAPE = { width: 384, height: 216 };
const LEAST_TAP_IN_CSS_PIXELS = 44;
/** Every layout has room for controls of this many canvas pixels, or of this share of the shorter side. */
const ROOM_FOR_A_TAP = { pixels: 30, share: 1 / 7 };
/** In CSS pixels. On a desktop, it is the browser's zoom that makes a window smaller than these. */
const ROOMY_WINDOWS = [
  { width: 315, height: 555 },
  { width: 576, height: window.top === window ? 400 : 324 }, // hosts give a game frames as low as 360
];
const MAGNIFIED_PIXEL_IN_CSS_PIXELS = 2;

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

/**
 * A picture that always fits the window undoes the browser's zoom. So in a window that is small in CSS pixels, it
 * grows with them for as long as it fits across, and scrolls up and down.
 * @param {number} width in device pixels
 */
function magnifiedZoom(width) {
  const box = container.getBoundingClientRect();
  const isRoomy = ROOMY_WINDOWS.some((least) => box.width >= least.width && box.height >= least.height);
  if (isRoomy || matchMedia('(pointer: coarse)').matches) return 0;
  return Math.min(
    Math.ceil(MAGNIFIED_PIXEL_IN_CSS_PIXELS * devicePixelRatio),
    Math.floor(width / LEAST_PORTRAIT.width),
  );
}

/** The room for the picture in device pixels, how many of them make one of its own, and its least size in those. */
function chooseScale() {
  const device = deviceSize();
  const least = device.height > device.width ? LEAST_PORTRAIT : LEAST_LANDSCAPE;
  const zoom = Math.max(1, Math.floor(Math.min(device.width / least.width, device.height / least.height)));
  const scrolls = container.classList.toggle('scrolls', magnifiedZoom(device.width) > zoom);
  if (!scrolls) return { device, least, zoom };

  const scrollBar = container.offsetWidth - container.clientWidth;
  const width = Math.floor(container.getBoundingClientRect().width - scrollBar) * devicePixelRatio;
  const magnified = Math.max(magnifiedZoom(width), 1);
  const across = Math.floor(width / magnified);
  const leastHeight =
    across >= LEAST_LANDSCAPE.width ? LEAST_LANDSCAPE.height : Math.max(LEAST_PORTRAIT.height, across + 1);
  return {
    device: { width, height: Math.max(device.height, leastHeight * magnified) },
    least: { width: across, height: leastHeight },
    zoom: magnified,
  };
}

/** Fits the canvas to the window, and returns the Display of web/platform/input.h. */
function fit() {
  const { device, least, zoom } = chooseScale();
  const canvasWidth = Math.max(least.width, coveringSize(device.width, zoom));
  const canvasHeight = Math.max(least.height, coveringSize(device.height, zoom));
  // A window too small even for one device pixel each shows the whole picture shrunk.
  const shrink = Math.min(1, device.width / least.width, device.height / least.height) || 1;
  cssPerPixel = (zoom * shrink) / devicePixelRatio;
  canvas.style.width = `${canvasWidth * cssPerPixel}px`;
  canvas.style.height = `${canvasHeight * cssPerPixel}px`;
  container.style.setProperty('--pixel', `${cssPerPixel}px`);
  const width = Math.max(least.width, Math.floor(device.width / zoom));
  const height = Math.max(least.height, Math.floor(device.height / zoom));
  container.style.setProperty('--rows', `${canvasHeight}`);
  const roomForATap = Math.max(
    ROOM_FOR_A_TAP.pixels,
    Math.floor(Math.min(width, height) * ROOM_FOR_A_TAP.share),
  );
  return {
    canvasWidth,
    canvasHeight,
    width,
    height,
    tap: Math.min(Math.ceil((LEAST_TAP_IN_CSS_PIXELS * devicePixelRatio) / zoom), roomForATap),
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
