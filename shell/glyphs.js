const WIDEST_RUN = 512;

/**
 * Draws text that the pixel fonts lack, in white, and returns its RGBA rows.
 * @param {string} text
 * @param {number} height
 * @param {number} baseline
 */
export function rasterise(text, height, baseline) {
  const sheet = Object.assign(document.createElement('canvas'), { width: WIDEST_RUN, height });
  const context = sheet.getContext('2d', { willReadFrequently: true });
  if (!context) return new Uint8ClampedArray();
  context.font = `${height - 2}px sans-serif`;
  context.fillStyle = '#fff';
  context.fillText(text, 0, baseline, WIDEST_RUN);
  const width = Math.min(Math.ceil(context.measureText(text).width) + 1, WIDEST_RUN);
  return context.getImageData(0, 0, width, height).data;
}
