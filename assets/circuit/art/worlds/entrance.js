// The alley's basement door and its neon sign.
import { Pixels } from '../../../lib/pixels.js';
import { arch, centred, gradient, moulding, range, ring, sparkle } from '../../../lib/scenery.js';
import { wash } from './lighting.js';
import { corners, hoop } from './solids.js';
import { CENTRE } from './stage.js';

/** The rows of the wall's foot and of the sign's middle. */
export const [PAVEMENT, SIGN] = [216, 165];
const WARM = ['ink0', 'wood0', 'wood1', 'gold0', 'gold1', 'orange2', 'gold4'];

/** The door, which stands ajar and half below the street. */
function door(/** @type {Pixels} */ picture) {
  arch(picture, CENTRE, 188, 19, 238, (x, y) => (y % 6 === 0 ? 'wood0' : x < CENTRE ? 'wood2' : 'wood1'));
  arch(picture, CENTRE, 192, 15, 238, 'skin0');
  const lamplight = gradient(['orange2', 'gold3', 'gold4'], 194, 226);
  arch(picture, CENTRE, 194, 13, 238, (x, y) => {
    if (x > 134) return lamplight(x, y);
    return x === 134 ? 'red3' : x % 5 === 4 ? 'red0' : 'red1';
  });
  picture.rect(119, 204, 12, 5, 'skin0').rect(120, 205, 10, 3, 'gold3');
  for (const x of [122, 126]) picture.rect(x, 206, 2, 2, 'ink0');
  picture.rect(115, 213, 12, 2, 'skin0').set(117, 213, 'gold1').set(123, 213, 'gold1');
  hoop(picture, [129.5, 222.5, 3.5, 3.5], 1.2, ['gold2', 'gold3']);
}

/** The area before the door: a lit pit in the pavement, with steps down from the left and a railing round it. */
export function basement(/** @type {Pixels} */ picture) {
  picture.rect(82, PAVEMENT, 78, 22, (x, y) => {
    const isMortar = y % 4 === 3 || (x + (y & 4)) % 8 === 7;
    return WARM[(x > 98 ? 3 : 2) - (isMortar ? 1 : 0)];
  });
  picture.polygon(
    corners('132,240 146,240 162,251 134,251'),
    wash(picture, WARM, () => 2),
  );
  door(picture);
  for (const step of range(0, 5, 1)) {
    const [x, y] = [82 + step * 6, PAVEMENT + 1 + step * 4];
    picture
      .rect(x, y, 6, 238 - y, 'ink1')
      .rect(x, y, 6, 3, 'slate1')
      .rect(x, y, 6, 1, 'slate3')
      .rect(x + 5, y, 1, 4, 'orange2');
  }
  picture.rect(160, PAVEMENT, 3, 22, 'slate1').rect(157, PAVEMENT, 3, 22, 'wood0');
  moulding(picture, 80, 237, 83, ['orange2', 'slate1', 'slate0', 'ink0']);
  for (const x of range(106, 163, 7)) picture.rect(x, 230, 1, 8, 'ink0');
  moulding(picture, 105, 229, 58, ['ink0']);
  for (const x of [104, 161])
    picture
      .rect(x, 226, 2, 12, 'ink0')
      .rect(x - 1, 223, 4, 3, 'gold1')
      .rect(x - 1, 223, 2, 1, 'gold3');
}

/** A ring in pink tubing, with a cyan stone. */
export function neonSign(/** @type {Pixels} */ picture) {
  hoop(picture, [CENTRE + 1, SIGN + 2, 16, 16], 5, ['violet0']);
  hoop(picture, [CENTRE, SIGN, 16, 16], 5, ['pink1']);
  hoop(picture, [CENTRE, SIGN, 15, 15], 3, ['pink2']);
  ring(picture, CENTRE, SIGN, 14, 14, 'slate5');
  const grid =
    '...#########... ..#ooo#o#ooo#.. .#ooo#ooo#ooo#. ############### .#oo#ooooo#oo#. ..#oo#ooo#oo#.. ...#o#ooo#o#... ....#o#o#o#.... .....##o##..... ......###......';
  const stone = new Pixels(17, 12).draw(Pixels.fromGrid(grid, { '#': 'cyan3', o: 'cyan1' }), 1, 1);
  centred(picture, stone.outlined('cyan0'), CENTRE, SIGN - 26);
  sparkle(picture, CENTRE + 12, SIGN - 24, 2, 'cyan2');
}
