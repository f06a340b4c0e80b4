// Turns curves into sets of pixels, for pictures too large to write as grids.

/** @typedef {number} Spot A pixel, each way from -64 to 191. Add RIGHT or DOWN to reach its neighbours. */
/** @typedef {number[]} Point [x, y], and a radius on the spine of a tube. */

export const [RIGHT, DOWN] = [1, 256];
export const SIDES = [-DOWN, -RIGHT, RIGHT, DOWN];
const MARGIN = 64;
const STEPS_A_SPAN = 6;

/** @type {(x: number, y: number) => Spot} */
export const spotAt = (x, y) => (Math.floor(y) + MARGIN) * DOWN + Math.floor(x) + MARGIN;

/** @type {(spot: Spot) => Point} */
export const placeOf = (spot) => [(spot % DOWN) - MARGIN, Math.floor(spot / DOWN) - MARGIN];

/**
 * Points along the smooth curve through "x,y x,y! x,y", in which "!" makes a corner.
 * @param {string} path
 * @param {boolean} [isClosed]
 * @returns {Point[]}
 */
export function curve(path, isClosed = false) {
  const words = path.trim().split(/\s+/);
  const knots = words.map((word) => word.split(',').map(parseFloat));
  /** @type {(at: number) => number} */
  const index = (at) =>
    isClosed ? (at + knots.length) % knots.length : Math.max(0, Math.min(knots.length - 1, at));
  /** @type {(at: number, axis: number) => number} */
  const tangent = (at, axis) =>
    words[index(at)].endsWith('!') ? 0 : (knots[index(at + 1)][axis] - knots[index(at - 1)][axis]) / 2;
  return Array.from({ length: (knots.length - (isClosed ? 0 : 1)) * STEPS_A_SPAN + 1 }, (_, step) => {
    const [at, t] = [Math.floor(step / STEPS_A_SPAN), (step % STEPS_A_SPAN) / STEPS_A_SPAN];
    return knots[index(at)].map(
      (from, axis) =>
        from +
        (knots[index(at + 1)][axis] - from) * t * t * (3 - 2 * t) +
        t * (1 - t) * (tangent(at, axis) * (1 - t) - tangent(at + 1, axis) * t),
    );
  });
}

/**
 * The pixels inside a closed outline.
 * @param {Point[]} outline
 */
export function inside(outline) {
  /** @type {Set<Spot>} */
  const spots = new Set();
  const rows = outline.map(([, y]) => y);
  for (let y = Math.floor(Math.min(...rows)) + 0.5, bottom = Math.max(...rows); y < bottom; y++) {
    /** @type {number[]} */
    const crossings = [];
    outline.forEach(([x1, y1], index) => {
      const [x2, y2] = outline[(index + 1) % outline.length];
      if (y1 > y !== y2 > y) crossings.push(Math.round(x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)));
    });
    crossings.sort((a, b) => a - b);
    for (let at = 0; at < crossings.length; at += 2) {
      for (let x = crossings[at]; x < crossings[at + 1]; x++) spots.add(spotAt(x, y));
    }
  }
  return spots;
}

/**
 * A line one pixel thick, without doubled corners.
 * @param {Point[]} points
 */
export function along(points) {
  /** @type {Spot[]} */
  const spots = [];
  points.slice(1).forEach(([toX, toY], index) => {
    const [x, y] = points[index];
    const steps = Math.ceil(Math.hypot(toX - x, toY - y) * 2) || 1;
    for (let step = 0; step <= steps; step++) {
      const spot = spotAt(x + ((toX - x) * step) / steps + 0.5, y + ((toY - y) * step) / steps + 0.5);
      if (spot === spots.at(-1)) continue;
      const gap = Math.abs(spot - spots[spots.length - 2]);
      if (gap === DOWN - RIGHT || gap === DOWN + RIGHT) spots.pop();
      spots.push(spot);
    }
  });
  return new Set(spots);
}

/**
 * @typedef {object} Surface Where a pixel is on a tube.
 * @property {number} out From 0 on the spine to 1 at the edge.
 * @property {number} lit From -1, turned from the light at the upper left, to 1, facing it.
 * @property {number} across Like `out`, but negative to the left of the spine's direction.
 * @property {number} far From 0 at the spine's start to 1 at its end.
 */

/**
 * The pixels of a tube with round ends.
 * @param {Point[]} spine
 */
export function around(spine) {
  /** @type {Map<Spot, Surface>} */
  const tube = new Map();
  spine.slice(1).forEach(([toX, toY, toRadius], index) => {
    const [fromX, fromY, fromRadius] = spine[index];
    const [runX, runY, reach] = [toX - fromX, toY - fromY, Math.max(fromRadius, toRadius)];
    for (let y = Math.floor(Math.min(fromY, toY) - reach); y < Math.max(fromY, toY) + reach; y++) {
      for (let x = Math.floor(Math.min(fromX, toX) - reach); x < Math.max(fromX, toX) + reach; x++) {
        const projected =
          ((x + 0.5 - fromX) * runX + (y + 0.5 - fromY) * runY) / (runX ** 2 + runY ** 2 || 1);
        const share = Math.max(0, Math.min(1, projected));
        const radius = fromRadius + (toRadius - fromRadius) * share;
        const right = (x + 0.5 - fromX - runX * share) / radius;
        const down = (y + 0.5 - fromY - runY * share) / radius;
        const out = Math.sqrt(right * right + down * down);
        if (!(out <= 1) || out >= (tube.get(spotAt(x, y))?.out ?? 2)) continue;
        tube.set(spotAt(x, y), {
          out,
          lit: -0.75 * right - 0.66 * down,
          across: out * Math.sign(runX * down - runY * right),
          far: (index + share) / (spine.length - 1),
        });
      }
    }
  });
  return tube;
}
