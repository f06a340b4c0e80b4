// Each tree has its own outline as well as its own colour: a hexagon, a diamond and a coin.
import { bare, grid, radial, solid, stacked } from '../../../lib/icon-kit.js';
import { SMALL_STAR, VIOLET_TWINKLE } from '../powerups/motifs.js';
import { BRAIN } from './motifs.js';

/**
 * A 30×30 badge with a raised rim.
 * @param {(x: number, y: number) => number} reach from the centre, 15 at the edge; given distances without signs
 * @param {string} rim shadow, base and light
 * @param {string} field shadow and base
 */
function badge(reach, rim, field) {
  return radial(30, ({ x, y }) => {
    const depth = 15 - reach(Math.abs(x), Math.abs(y));
    const isLit = x + y < 0;
    if (depth < 0) return null;
    if (depth < 1.2) return rim[isLit ? 2 : 0];
    if (depth < 2.4) return rim[1];
    return field[depth < (isLit ? 4.5 : 3.2) ? 0 : 1];
  });
}

const CRESCENT = radial(16, ({ x, y, radius }) => {
  const fromBite = Math.hypot(x - 3.5, y + 2.5);
  if (radius > 8 || fromBite < 6.3) return null;
  return fromBite < 7.5 ? 'V' : radius > 6.8 && y < 3 ? 'W' : 'U';
});

const LARGE_CLOVER = grid`
  ....LLG...LGg
  ...LLLGG.LLGGg
  ...LLGGGGGGGgg
  .LL.LGGGGGGggE.Gg
  LLLG.GGGLGggE.GGgg
  LLGGG.GGLggE.GGGgE
  LGGGGG.gLgE.GGGggE
  .GGGGGg.LE.GGGggE
  ..GGLLLLHLLLLggE
  .LGGgggELE.ggggEE
  LGGgggE.LgE.gggggE
  GGgggE.GLggE.gggEE
  GgggE.GGLgggE.gEEE
  .gEE.GGGgggggE.EE
  ....GGGggEgggEE
  ....GggEE.ggEEE
  .....gEE...EEE`;

const SMALL_MIND = grid`
  ..WWC.CC
  .WCCcaCCcc
  WCaaCaCacc
  CCCCcCCacd
  CaacaaCccd
  cCCCCccadd
  .ccaccddd
  .....cd
  .....cd`;

const SMALL_MYSTIC = grid`
  ...UUV
  .UUUV...H
  .UUV...HWH
  UUVv....H
  UUVv
  UVVv
  UVVVv....V
  .VVVVvvVVv
  .vVVVVVvu
  ...vvuu`;

const SMALL_FORTUNE = grid`
  .LLG..LGg
  LLGGgLGGgg
  LGGGgGGggE
  GGGgEEggEE
  .ggEHYEEE
  .LGEYyEGg
  LGGGEEGGgg
  LGGggEGggE
  GgggEEgggE
  .gEE..gEE`;

const EMBLEMS = {
  MIND: {
    large: [
      solid(
        1,
        1,
        badge((x, y) => Math.max(x + 1, y + x / 2), 'dcC', 'ka'),
      ),
      solid(6, 9, BRAIN),
    ],
    small: SMALL_MIND,
  },
  MYSTIC: {
    large: [
      solid(
        1,
        1,
        badge((x, y) => Math.max(x, y, (x + y) * 0.8), 'uvV', 'kt'),
      ),
      solid(8, 8, CRESCENT),
      solid(16, 10, SMALL_STAR),
      bare(2, 2, VIOLET_TWINKLE),
      bare(27, 27, VIOLET_TWINKLE),
    ],
    small: SMALL_MYSTIC,
  },
  FORTUNE: {
    large: [solid(1, 1, badge(Math.hypot, 'ZYH', 'Zy')), solid(7, 7, LARGE_CLOVER)],
    small: SMALL_FORTUNE,
  },
};

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* emblems() {
  for (const [tree, { large, small }] of Object.entries(EMBLEMS)) {
    yield [`tree/${tree}`, stacked(32, large)];
    yield [`tree/${tree}/small`, stacked(12, [solid(1, 1, small)])];
  }
}
