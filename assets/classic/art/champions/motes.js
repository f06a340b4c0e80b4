// The particle that drifts behind each champion: four frames that loop.
import { Pixels } from '../../../lib/pixels.js';
import { FIXED_COLOURS } from '../portraits/colours.js';
import { part } from '../portraits/part.js';
import { PROP_COLOURS } from './props.js';

const SIZE = 15;
const MIDDLE = 7;
const LEGEND = { ...FIXED_COLOURS, ...PROP_COLOURS, p: 'pink2', P: 'pink3', n: 'pink1' };

const blank = () => new Pixels(SIZE, SIZE);

/** @type {(...parts: import('../portraits/part.js').Part[]) => Pixels} */
const painted = (...parts) =>
  parts.reduce(
    (mote, { left, top, rows }) => mote.draw(Pixels.fromGrid(rows.join(' '), LEGEND), left, top),
    blank(),
  );

/** @type {(mote: Pixels, turn: number, from: number, to: number, colour: string) => Pixels} */
function ray(mote, turn, from, to, colour) {
  const [x, y] = [Math.sin(turn * 2 * Math.PI), -Math.cos(turn * 2 * Math.PI)];
  const [x1, y1, x2, y2] = [x * from, y * from, x * to, y * to].map((offset) => MIDDLE + Math.round(offset));
  return mote.line(x1, y1, x2, y2, colour);
}

/** @type {(radius: number, colour: string, mote?: Pixels) => Pixels} */
const disc = (radius, colour, mote = blank()) =>
  mote.ellipse(MIDDLE + 0.5, MIDDLE + 0.5, radius, radius, colour);

const DOVE = part(0, 6)`
  ..ww
  .wkww
  gwwwwwwww...ww
  ..wwwwwwwwwwwv
  ...vwwwwwvvvv
  ....vvvvv`;
const WINGS = [
  part(5, 1)`....ww ..wwwv .wwwwv .wwwv wwwwv wwwv wwv`,
  part(5, 5)`..wwwwww wwwwwvv wwwvv`,
  part(5, 9)`uwwwu uwwwv .wwwv ..wwv ...wv`,
];
const PETALS = [
  part(4, 4)`..PP.P .PPPPpp PPPPppp PPpppp Ppppn pnn`,
  part(3, 6)`..PPPPp PPPPppppp .nppppn`,
  part(4, 4)`pP pPPPP nppPPP .pppPPP .npppP ..np.p`,
  part(6, 3)`.P .Pp PPp PPp Ppp Ppn .pn .n`,
];
const TRIANGLE = part(1, 2)`
  ......U
  .....UUT
  .....UUT
  ....UUkUT
  ....UUkUT
  ...UUUkUUT
  ...UUUkUUT
  ..UUUUUUUUT
  ..UUUUkUUUT
  .UUUUUUUUUUT
  .TTTTTTTTTTT`;
const GEM = part(2, 3)`
  ..yyyyygg
  .ywyygyggf
  yyyygggggff
  .gyygggfff
  ..gygggff
  ...gygff
  ....ggf
  .....g`;

/** @type {Record<string, (frame: number) => Pixels>} */
export const MOTES = {
  npc_092(frame) {
    const [from, to] = [
      [0, 2],
      [1, 5],
      [4, 7],
      [7, 7],
    ][frame];
    const mote = blank();
    for (let turn = 0; turn < 1; turn += 1 / 8) {
      ray(mote, turn, from, to, ['gold4', 'gold3', 'orange1', 'red3'][frame]);
      if (frame < 3) ray(mote, turn, to, to, 'slate5');
    }
    return mote;
  },
  npc_093: (frame) => painted(DOVE, WINGS[[0, 1, 2, 1][frame]]),
  npc_094(frame) {
    const [wide, tall] = [
      [5.5, 5.5],
      [6.5, 4.8],
      [5.5, 5.5],
      [4.8, 6.5],
    ][frame];
    const film = blank().ellipse(MIDDLE + 0.5, MIDDLE + 0.5, wide, tall, (x, y) =>
      x + y > 16 ? 'pink3' : 'cyan3',
    );
    return film
      .map((colour, x, y) =>
        film.get(x - 1, y) && film.get(x + 1, y) && film.get(x, y - 1) && film.get(x, y + 1) ? null : colour,
      )
      .draw(painted(part(5 - (frame >> 1), 5)`.ww ww w`));
  },
  npc_095: (frame) => painted(PETALS[frame]),
  npc_096(frame) {
    const reach = [2, 4, 7, 5][frame];
    const mote = blank();
    for (let turn = 0; turn < 1; turn += 1 / 4) {
      ray(mote, turn, 0, reach, 'blue5');
      ray(mote, turn, 0, reach / 2, 'slate5');
      ray(mote, turn + 1 / 8, 0, reach / 3, 'gold4');
    }
    return mote;
  },
  npc_097: (frame) =>
    blank()
      .draw(painted(TRIANGLE), 0, [0, -1, 0, 1][frame])
      .recoloured(frame === 2 ? { ink0: 'red2' } : {})
      .outlined('gold0'),
  npc_098(frame) {
    const dial = disc(4.6, 'slate5', disc(6.4, 'gold2'));
    return ray(ray(dial, frame / 4, 0, 4, 'red2'), 7 / 8, 0, 3, 'ink0').outlined('gold0');
  },
  npc_099: (frame) =>
    painted(GEM)
      .map((colour, x, y) => (colour && Math.abs(x + y - 8 - frame * 4) < 1.5 ? 'slate5' : colour))
      .outlined('gold0'),
};
