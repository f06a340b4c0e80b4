const WIDEST_RUN = 512;

/** @type {Map<number, CanvasRenderingContext2D | null>} */
const sheets = new Map();

/** @param {number} height */
function sheetFor(height) {
  if (!sheets.has(height)) {
    const sheet = Object.assign(document.createElement('canvas'), { width: WIDEST_RUN, height });
    sheets.set(height, sheet.getContext('2d', { willReadFrequently: true }));
  }
  const context = sheets.get(height);
  // Each time, since a browser that is short of memory may reset a canvas.
  if (context) Object.assign(context, { font: `${height - 2}px sans-serif`, fillStyle: '#fff' });
  return context;
}

/**
 * The width that the text needs.
 * @param {string} text
 * @param {number} height
 */
export function measure(text, height) {
  return Math.ceil(sheetFor(height)?.measureText(text).width ?? 0) + 1;
}

/**
 * Draws text that the pixel fonts lack, in white, and returns its RGBA rows. They are as wide as `measure` says,
 * unless the text has to be squeezed into the widest run.
 * @param {string} text
 * @param {number} height
 * @param {number} baseline
 */
export function rasterise(text, height, baseline) {
  const context = sheetFor(height);
  if (!context) return new Uint8Array();
  context.clearRect(0, 0, WIDEST_RUN, height);
  context.fillText(text, 0, baseline, WIDEST_RUN);
  return new Uint8Array(
    context.getImageData(0, 0, Math.min(measure(text, height), WIDEST_RUN), height).data.buffer,
  );
}
