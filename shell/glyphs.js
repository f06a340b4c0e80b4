const WIDEST_RUN = 512;

/** @param {number} height */
function sheetFor(height) {
  const sheet = Object.assign(document.createElement('canvas'), { width: WIDEST_RUN, height });
  const context = sheet.getContext('2d', { willReadFrequently: true });
  if (context) context.font = `${height - 2}px sans-serif`;
  return context;
}

/**
 * The width that `rasterise` gives the text.
 * @param {string} text
 * @param {number} height
 */
export function measure(text, height) {
  return Math.min(Math.ceil(sheetFor(height)?.measureText(text).width ?? 0) + 1, WIDEST_RUN);
}

/**
 * Draws text that the pixel fonts lack, in white, and returns its RGBA rows.
 * @param {string} text
 * @param {number} height
 * @param {number} baseline
 */
export function rasterise(text, height, baseline) {
  const context = sheetFor(height);
  if (!context) return new Uint8ClampedArray();
  context.fillStyle = '#fff';
  context.fillText(text, 0, baseline, WIDEST_RUN);
  return context.getImageData(0, 0, measure(text, height), height).data;
}
