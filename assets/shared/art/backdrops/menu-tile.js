import { Pixels } from '../../../lib/pixels.js';
import { offsetFrom } from '../../../lib/scenery.js';
import { emblem } from '../../../lib/signage.js';

/** A diamond lattice with an emblem in each cell; the tile repeats both ways. */
export function drawMenuTile() {
  const tile = new Pixels(64, 64).fill((x, y) => {
    const onLattice = Math.abs(offsetFrom(x, 32)) + Math.abs(offsetFrom(y, 32)) === 16;
    return onLattice && x % 2 === 0 ? 'ink1' : 'ink0';
  });
  const cells = [
    [0, 0, 0],
    [32, 0, 1],
    [16, 16, 2],
    [48, 16, 0],
    [0, 32, 1],
    [32, 32, 2],
    [16, 48, 0],
    [48, 48, 2],
  ];
  for (const [x, y, index] of cells) {
    const motif = emblem(index, 'blue1').recoloured({ blue2: 'blue0', blue1: 'blue0', blue0: 'ink1' });
    for (const left of [x - 5, x + 59]) for (const top of [y - 5, y + 59]) tile.draw(motif, left, top);
  }
  return tile;
}
