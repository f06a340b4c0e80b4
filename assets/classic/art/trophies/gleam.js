/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

/** How far along the diagonal, from the trophy's upper left, the highlight is in each frame. */
const STOPS = [0.15, 0.33, 0.51, 0.69];
/** The outline and the plinth's wood and marble do not shine. */
const MATT = new Set([null, 'ink0', 'ink2', 'skin0', 'skin1', 'violet0']);

/**
 * The frames of a highlight that sweeps across a trophy, each to be drawn over it.
 * @param {Pixels} trophy
 */
export function gleamFrames(trophy) {
  const diagonals = trophy.colours.flatMap((colour, at) =>
    MATT.has(colour) ? [] : [(at % trophy.width) + Math.floor(at / trophy.width)],
  );
  const [first, last] = [Math.min(...diagonals), Math.max(...diagonals)];
  const breadth = Math.round((last - first) / 14);
  return STOPS.map((stop) =>
    trophy.map((colour, x, y) => {
      const past = x + y - Math.round(first + (last - first) * stop);
      const isLit = (past >= 0 && past < breadth) || past === -2;
      return isLit && !MATT.has(colour) ? 'slate5' : null;
    }),
  );
}
