import { Pixels, seeded } from '../../../lib/pixels.js';

const [WIDTH, HEIGHT] = [96, 72];
/** The game draws the portrait here. */
const RECESS = { left: 24, top: 8, size: 48 };
const GOLD = { 1: 'gold0', 2: 'gold1', 3: 'gold2', 4: 'gold3', 5: 'gold4' };

const LEAF_PAIR = Pixels.fromGrid(
  `
  55.........5.
  554.......554
  4543.....5543
  .4443....5433
  .34433..5432.
  ..3332.4332..
  ....223322...
  ......3......
  ......2......`,
  GOLD,
);
const TOP_LEAF = Pixels.fromGrid('...5 ..54 .543 5443 5432 432. 32.. 2...', GOLD);
/** Where each pair of leaves on the left branch begins, from the top down. */
const BRANCH = [
  [7, 15],
  [5, 22],
  [5, 29],
  [5, 36],
  [6, 43],
  [8, 50],
];

const INSCRIPTION = Pixels.fromGrid(
  `
  #.#..#..#...#......#..###...###..#..#...#.###
  #.#.#.#.#...#.....#.#.#.....#...#.#.##.##.#..
  ###.###.#...#.....#.#.##....##..###.#.#.#.##.
  #.#.#.#.#...#.....#.#.#.....#...#.#.#...#.#..
  #.#.#.#.###.###....#..#.....#...#.#.#...#.###`,
  { '#': 'wood0' },
);

/** @type {(shape: Pixels, light: string, dark: string) => Pixels} */
function bevelled(shape, light, dark) {
  return shape.map((colour, x, y) => {
    if (colour === null) return null;
    if (!shape.get(x, y - 1) || !shape.get(x - 1, y)) return light;
    return !shape.get(x, y + 1) || !shape.get(x + 1, y) ? dark : colour;
  });
}

const blank = () => new Pixels(WIDTH, HEIGHT);

/** A board with scooped corners, `inset` pixels in from the sprite's edge. */
function board(/** @type {number} */ inset, /** @type {import('../../../lib/pixels.js').Paint} */ paint) {
  return blank()
    .rect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, paint)
    .map((colour, x, y) => {
      const fromCorner = Math.hypot(Math.min(x, WIDTH - 1 - x), Math.min(y, HEIGHT - 1 - y));
      return fromCorner < 5 + inset ? null : colour;
    });
}

function woodGrain() {
  const random = seeded(7);
  const wood = blank().fill('skin2');
  for (let streak = 0; streak < 150; streak++) {
    const [x, y] = [Math.floor(random() * WIDTH), Math.floor(random() * HEIGHT)];
    wood.rect(x, y - 6, 1, 6 + random() * 12, streak % 3 ? 'skin1' : 'skin3');
  }
  return wood;
}

function laurels() {
  const branch = blank().draw(TOP_LEAF, 13, 10);
  for (const [left, top] of BRANCH) branch.draw(LEAF_PAIR, left + 1, top);
  branch.line(15, 58, 19, 62, 'gold2').line(16, 58, 20, 62, 'gold1');
  return branch.draw(branch.mirrored()).outlined('skin0');
}

export function plaque() {
  const { left, top, size } = RECESS;
  const grain = woodGrain();
  const frame = blank().rect(left - 3, top - 3, size + 6, size + 6, 'gold2');
  const plate = blank().rect(22, 60, 52, 9, 'gold3');
  return bevelled(board(1, 'gold2'), 'gold4', 'gold1')
    .outlined('ink0')
    .draw(
      bevelled(
        board(3, (x, y) => grain.get(x, y)),
        'skin0',
        'skin3',
      ),
    )
    .draw(laurels())
    .draw(bevelled(frame, 'gold4', 'gold1').outlined('skin0'))
    .rect(left - 1, top - 1, size + 2, size + 2, 'gold3')
    .rect(left - 1, top - 1, size + 1, size + 1, 'gold0')
    .rect(left, top, size, size, 'ink1')
    .rect(left + 2, top + 2, size - 2, size - 2, 'ink2')
    .draw(bevelled(plate, 'gold4', 'gold1').outlined('skin0'))
    .draw(INSCRIPTION, 25, 62);
}
