// The Frost world's ice: its spires, and the berg in which a mammoth is frozen.
import { Pixels } from '../../../lib/pixels.js';
import { curve } from '../../../lib/shapes.js';
import { cells } from './cells.js';
import { wash } from './lighting.js';
import { corners, rounded, tube } from './solids.js';

export const ICE = ['ink1', 'blue0', 'blue1', 'blue2', 'blue3', 'blue4', 'blue5', 'slate5'];
const FUR = ['ink2', 'wood1', 'wood1', 'wood2'];
const [WIDTH, HEIGHT] = [144, 156];

/**
 * Draws a crystal from [x, foot, half width, height, lean], in four `tones` from its outline to its edge.
 * @type {(picture: Pixels, placing: number[], tones: string[]) => void}
 */
export function spire(picture, [x, foot, half, height, lean], [outline, shade, lit, edge]) {
  const [tipX, tipY, neck] = [x + lean, foot - height, foot - height + half * 2];
  /** @type {(by: number, paint: string) => void} */
  const side = (by, paint) =>
    void picture.polygon(
      corners(`${x},${foot + 2} ${x + by},${foot} ${tipX + by},${neck} ${tipX},${tipY - 2}`),
      paint,
    );
  side(half + 1, outline);
  side(-half - 1, edge);
  side(half, shade);
  side(-half, lit);
  picture.line(tipX - 1, tipY, x - 1, foot, edge);
}

/** A mammoth in profile, walking to the left. */
function mammoth() {
  const layer = () => new Pixels(116, 84);
  const beast = layer();
  for (const leg of ['44,50,7 38,66,6 36,76,6.5', '84,48,8 84,64,6 80,76,6.5']) tube(beast, leg, ['ink2']);
  const body = layer().polygon(
    curve(
      '26,22 30,8 40,2 49,8! 60,5 78,13 97,23 104,40 101,58! 97,54! 92,62! 87,57! 82,64! 77,58! 72,65! 67,59! 46,62! 43,54! 40,58! 37,46! 28,38',
      true,
    ),
    'ink0',
  );
  for (const limb of [
    '55,50,9 56,66,7 56,77,7',
    '94,46,9 98,64,6.5 100,77,6.5',
    '30,28,7 24,44,5 25,60,3.6 20,69,2.8 14,65,2',
    '102,32,2 109,42,1.2 109,50,2',
  ])
    tube(body, limb, ['ink0']);
  beast.draw(rounded(body, FUR, 4));
  beast.polygon(curve('46,18 55,17 57,28 50,37 46,30', true), (x) => (x > 53 ? 'ink1' : 'wood0'));
  for (const [x, y] of corners('64,24 72,28 82,30 66,42 76,44 90,38 60,36')) beast.rect(x, y, 1, 7, 'wood0');
  beast.rect(33, 22, 5, 1, 'ink1').rect(34, 23, 3, 2, 'slate5').rect(34, 23, 1, 2, 'ink0');
  const tusk = tube(layer(), '36,38,3 28,50,3 14,52,2.6 5,42,2 6,29,0.8', ['slate3', 'slate4', 'slate5']);
  tube(beast, '23,39,2 16,43,2 12,37,1.6 14,27,0.7', ['blue5', 'slate4']);
  return beast.draw(tusk.outlined('blue1'));
}

/** The berg, which is dim at its foot, where a foe stands before it. */
export function iceberg() {
  const berg = new Pixels(WIDTH, HEIGHT);
  const outline = corners('2,156 8,92 4,52 18,24 34,20 52,2 72,12 96,6 122,22 138,50 136,96 142,156');
  const facets = cells(16, 32, 6);
  berg.polygon(outline, (x, y) => {
    const { down, shade } = facets(x, y);
    const depth = y - down * 32 + shade * 14;
    return ICE[depth < 92 ? 5 : depth < 112 ? 4 : depth < 126 ? 3 : depth < 146 ? 2 : 1];
  });
  const frozen = mammoth().outlined('blue2');
  const deep = frozen.recoloured({ ink2: 'blue0', wood0: 'blue0', wood1: 'blue1', wood2: 'blue2' });
  berg.draw(
    frozen.map((colour, x, y) => (x + y * 0.57 > 86 ? deep.get(x, y) : colour)),
    12,
    18,
  );
  for (const [facet, steps] of /** @type {[string, number][]} */ ([
    ['4,52 18,24 34,20 52,2 50,16 24,32 14,56 16,156 0,156', 1],
    ['96,6 122,22 138,50 144,156 124,156 128,54 114,28', -1],
    ['92,7 100,9 58,84 49,84', 1],
    ['104,11 107,13 68,82 65,82', 1],
  ]))
    berg.polygon(
      corners(facet),
      wash(berg, ICE, () => steps),
    );
  return berg.map((colour, x, y) => {
    if (!colour || y > 90) return colour;
    if (y < 30 && !berg.get(x, y - 3 - ((x >> 2) % 3))) return x < 100 ? 'slate5' : 'blue5';
    return berg.get(x - 1, y) ? colour : 'slate5';
  });
}
