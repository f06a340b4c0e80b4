import { PNG } from 'pngjs';
import { PALETTE } from '../../assets/palette.js';

/**
 * @param {import('../../assets/lib/pixels.js').Pixels} pixels
 * @param {number} zoom
 */
export function toPng(pixels, zoom) {
  const png = new PNG({ width: pixels.width * zoom, height: pixels.height * zoom });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const rgb = PALETTE.get(pixels.get(Math.floor(x / zoom), Math.floor(y / zoom)) ?? '');
      png.data.writeUInt32BE(rgb === undefined ? 0 : rgb * 256 + 255, (y * png.width + x) * 4);
    }
  }
  return PNG.sync.write(png);
}
