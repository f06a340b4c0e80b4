// The Jungle world's ruins: a stepped temple, the stone ring that crowns it, and its idols.
import { Pixels } from '../../../lib/pixels.js';
import { arch, modulo, moulding, offsetFrom, range } from '../../../lib/scenery.js';
import { corners } from './solids.js';
import { CENTRE, HORIZON } from './stage.js';

const STONE = ['wood0', 'wood1', 'wood2', 'wood3', 'wood4'];
const [OUTER, INNER] = [46, 30];

/** A finger ring of carved blocks, mossy on top and set with a ruby. */
export function stoneRing() {
  const band = new Pixels(96, 110).ellipse(48, 62, OUTER, OUTER, (x, y) => {
    const [right, down] = [x - 47.5, y - 61.5];
    const out = Math.hypot(right, down);
    if (out < INNER) return null;
    const round = offsetFrom(Math.atan2(down, right), Math.PI / 6) * out;
    const facing = -(right + down) / out;
    if (down < -8 && out > OUTER - 4 - 3 * Math.sin(x / 2.5) - 3 * Math.sin(x / 7))
      return out > OUTER - 2 && facing > 0 ? 'green3' : facing > 0.3 ? 'green2' : 'green1';
    if (Math.abs(round) < 0.7) return STONE[0];
    if (out > OUTER - 2) return STONE[facing > 0 ? 3 : 1];
    if (out < INNER + 2.5) return STONE[facing > 0 ? 0 : 4];
    if (Math.abs(out - 38) + Math.abs(Math.abs(round) - 10) < 3.2) return STONE[facing > -0.4 ? 1 : 0];
    return STONE[facing > -0.4 ? 2 : 1];
  });
  band.polygon(corners('35,13 61,13 56,26 40,26'), (x) => (x < 44 ? 'gold2' : x < 53 ? 'gold1' : 'gold0'));
  const gem = new Pixels(96, 22).polygon(corners('41,2 55,2 60,9 48,21 36,9'), (x, y) => {
    const facet = Math.abs(x - 47.5) < (y < 9 ? 2 + y / 2 : (21 - y) / 2) ? 1 : x < 48 ? 0 : 2;
    return (y < 9 ? ['slate5', 'pink3', 'pink2'] : ['pink2', 'pink1', 'pink0'])[facet];
  });
  return band.draw(gem.outlined('red0')).outlined('ink1');
}

/** The terraces, dim enough to stand a foe before. */
export function terraces(/** @type {Pixels} */ picture) {
  range(133, HORIZON, 16).forEach((top, tier) => {
    const [left, width] = [CENTRE - 40 - tier * 8, 80 + tier * 16];
    picture.rect(left - 1, top, width + 2, 16, 'ink1').rect(left, top, width, 16, (x, y) => {
      const down = y - top;
      if (down < [2, 4, 5, 3, 2, 2, 3, 2][modulo((x >> 1) + tier * 3, 8)]) return down ? 'green0' : 'green1';
      if (down < 5) return 'wood1';
      return down < 7 || (x + tier * 8) % 16 === 0 || down === 11 ? 'ink1' : 'wood0';
    });
    picture.rect(left, top + 7, 1, 9, 'wood2');
  });
  for (const y of range(137, HORIZON, 4)) {
    const half = 14 + ((y - 137) >> 4) * 3;
    picture
      .rect(CENTRE - half - 4, y, half * 2 + 8, 4, 'ink1')
      .rect(CENTRE - half - 3, y, half * 2 + 6, 4, 'wood1');
    moulding(picture, CENTRE - half, y, half * 2, [y < 160 ? 'wood1' : 'wood0', 'wood0', 'ink1', 'ink1']);
  }
}

/** A great stone head. */
export function idol() {
  const head = new Pixels(32, 46);
  head.rect(1, 16, 30, 13, 'wood1').rect(1, 16, 2, 12, 'wood3');
  arch(head, 16, 1, 12, 45, (x) => STONE[x < 7 ? 3 : x < 23 ? 2 : 1]);
  moulding(head, 3, 12, 26, ['wood4', 'wood3', 'wood3', 'wood0']);
  for (const x of [7, 19]) head.rect(x - 1, 18, 8, 4, 'wood0').rect(x + 1, 19, 4, 2, 'gold2');
  head.rect(14, 16, 3, 11, 'wood3').rect(12, 25, 8, 3, 'wood3').rect(12, 28, 9, 1, 'wood0');
  moulding(head, 9, 32, 14, ['wood3', 'wood0', 'wood0', 'wood0', 'wood3', 'wood1']);
  for (const x of [11, 15, 19]) head.rect(x, 33, 2, 2, 'wood4');
  arch(head, 16, 1, 12, 17, (x, y) =>
    y < [15, 10, 8, 11, 7, 6, 8, 12][(x >> 2) % 8]
      ? x + y < 17
        ? 'green3'
        : x < 21
          ? 'green2'
          : 'green1'
      : null,
  );
  return head.outlined('ink1');
}
