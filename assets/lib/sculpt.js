// Turns a pose, described as jointed parts, into a shaded hand in the tan skin tone.
import { Pixels } from './pixels.js';
import { SKIN_TONES } from '../palette.js';

/**
 * @typedef {number[][]} Limb A chain of joints, each [x, y, radius].
 * @typedef {object} Part Flesh that is shaded as one surface, and outlined where it covers earlier parts.
 * @property {Limb[]} limbs
 * @property {number[]} [root] The circle [x, y, radius] in which it grows from the part below, unoutlined.
 * @property {number[][][]} [creases] Lines through [x, y] points.
 * @property {Limb} [nail]
 * @typedef {object} Pose Drawn level, with the wrist at WRIST.
 * @property {Part[]} parts From back to front, beginning with the palm.
 * @property {number} [tilt] Degrees clockwise about the wrist.
 * @property {number[]} [shift] [x, y], applied after the tilt.
 * @typedef {(x: number, y: number) => number[]} ToPose Finds the point of the pose that a pixel shows.
 * @typedef {{ width: number, height: number, zoom: number, isBare?: boolean }} Frame `zoom` is pixels to each unit of the
 * pose, and a bare wrist has no band.
 */

const MATCH_FRAME = { width: 64, height: 48, zoom: 1 };
const WRIST = { x: 13, y: 26 };
const [OUTLINE, SHADOW, HALF_SHADOW, BASE, LIGHT] = SKIN_TONES.tan;
/** Darker than any tone's own outline, so that a hand stands clear of a busy venue. */
export const SILHOUETTE = 'skin0';
/** @type {Record<string, string>} */
const DARKER = { [LIGHT]: HALF_SHADOW, [BASE]: HALF_SHADOW, [HALF_SHADOW]: SHADOW };
/** Thick limbs are pressed to this depth, so that a palm is flat and not a ball. */
const MAX_DEPTH = 5.5;
/** The higher the power, the sharper the valley where two limbs of a part meet. */
const BLEND_POWER = 6;

const WHITE_CLOTH = ['slate2', 'slate3', 'slate4', 'slate5'];
const RED_CLOTH = ['red1', 'red1', 'red2', 'red3'];

/** @type {(limb: Limb, x: number, y: number) => number} */
function limbHeight(limb, x, y) {
  const heights = limb.slice(1).map(([toX, toY, toRadius], index) => {
    const [fromX, fromY, fromRadius] = limb[index];
    const [runX, runY] = [toX - fromX, toY - fromY];
    const projected = ((x - fromX) * runX + (y - fromY) * runY) / (runX ** 2 + runY ** 2);
    const along = Math.min(1, Math.max(0, projected));
    const radius = fromRadius + (toRadius - fromRadius) * along;
    const offAxis = Math.hypot(x - fromX - runX * along, y - fromY - runY * along) / radius;
    return Math.min(radius, MAX_DEPTH) * Math.sqrt(Math.max(0, 1 - offAxis ** 2));
  });
  return Math.max(...heights);
}

/** @type {(part: Part, palm: Part, toPose: ToPose, frame: Frame) => Pixels} */
function shaded({ limbs, nail, root }, palm, toPose, frame) {
  /** @type {(flesh: Limb[], x: number, y: number) => number} */
  const bulk = (flesh, x, y) => flesh.reduce((sum, limb) => sum + limbHeight(limb, x, y) ** BLEND_POWER, 0);
  /** @type {(x: number, y: number) => number} */
  const height = (x, y) => {
    const [poseX, poseY] = toPose(x, y);
    // Towards its root a part takes on the palm's form, so that no seam shows.
    const intoRoot = root ? root[2] - Math.hypot(poseX - root[0], poseY - root[1]) : -Infinity;
    const palmShare = Math.min(1, Math.max(0, 0.6 + intoRoot / 5)) ** BLEND_POWER;
    return (
      Math.max(bulk(limbs, poseX, poseY), palmShare * bulk(palm.limbs, poseX, poseY)) ** (1 / BLEND_POWER)
    );
  };
  /** @type {(x: number, y: number) => boolean} */
  const isNail = (x, y) => {
    const [poseX, poseY] = toPose(x, y);
    return nail !== undefined && limbHeight(nail, poseX, poseY) > 0;
  };
  return new Pixels(frame.width, frame.height).fill((x, y) => {
    const [poseX, poseY] = toPose(x, y);
    if (bulk(limbs, poseX, poseY) === 0) return null;
    if (isNail(x, y)) return LIGHT;
    if (isNail(x, y + 1) || isNail(x + 1, y)) return HALF_SHADOW;
    const slopeX = ((height(x + 1, y) - height(x - 1, y)) * frame.zoom) / 2;
    const slopeY = ((height(x, y + 1) - height(x, y - 1)) * frame.zoom) / 2;
    const light = (0.35 * slopeX + 0.65 * slopeY + 0.67) / Math.hypot(slopeX, slopeY, 1);
    return light > 0.82 ? LIGHT : light > 0.5 ? BASE : light > 0.1 ? HALF_SHADOW : SHADOW;
  });
}

/** Removes specks: a pixel unlike all four neighbours takes the colour that most of them have. */
function despeckled(/** @type {Pixels} */ pixels) {
  return pixels.map((colour, x, y) => {
    const around = [pixels.get(x - 1, y), pixels.get(x + 1, y), pixels.get(x, y - 1), pixels.get(x, y + 1)];
    const commonest = around.find((one) => around.filter((other) => other === one).length >= 3);
    if (colour === null || commonest === undefined) return colour;
    return commonest === null || !around.includes(colour) ? commonest : colour;
  });
}

/** @type {(below: Pixels, flesh: Pixels, isRoot: (x: number, y: number) => boolean) => Pixels} */
function overlaid(below, flesh, isRoot) {
  const outlined = flesh.outlined(OUTLINE);
  return below.map((colour, x, y) => {
    if (colour !== null && isRoot(x, y)) return flesh.get(x, y) ?? colour;
    const inCastShadow = colour !== null && (outlined.get(x, y - 1) || outlined.get(x - 1, y - 1));
    const isCrease = colour !== null && outlined.get(x, y) === OUTLINE;
    return flesh.get(x, y) ?? (isCrease ? OUTLINE : inCastShadow ? (DARKER[colour] ?? colour) : colour);
  });
}

function withoutPinholes(/** @type {Pixels} */ hand) {
  return hand.map((colour, x, y) => {
    const isEnclosed = hand.get(x, y - 1) && hand.get(x, y + 1);
    return colour ?? (isEnclosed ? SILHOUETTE : null);
  });
}

/** A striped band, bowed like a cylinder. It never moves with the pose, so that one sleeve's cuff hides it in all. */
function wristband(/** @type {Frame} */ frame) {
  return new Pixels(frame.width, frame.height).fill((x, y) => {
    const across = ((y + 0.5) / frame.zoom - WRIST.y) / 11;
    const along = (x + 0.5) / frame.zoom - 2 - 2 * across ** 2;
    if (Math.abs(across) > 1 || along < 0 || along > 11) return null;
    if (Math.abs(across) > 0.9 && (along < 1 || along > 10)) return null;
    const cloth = along > 3 && along < 8 ? RED_CLOTH : WHITE_CLOTH;
    return cloth[across > 0.72 ? 0 : across > 0.35 ? 1 : across > -0.3 || across < -0.85 ? 2 : 3];
  });
}

/**
 * @param {Pose} pose
 * @param {Frame} frame
 */
export function sculpt({ parts, tilt = 0, shift: [shiftX, shiftY] = [0, 0] }, frame = MATCH_FRAME) {
  const { zoom } = frame;
  const [cos, sin] = [Math.cos((tilt * Math.PI) / 180), Math.sin((tilt * Math.PI) / 180)];
  /** @type {ToPose} */
  const toPose = (x, y) => {
    const [right, down] = [(x + 0.5) / zoom - shiftX - WRIST.x, (y + 0.5) / zoom - shiftY - WRIST.y];
    return [WRIST.x + right * cos + down * sin, WRIST.y - right * sin + down * cos];
  };
  /** @type {(point: number[]) => number[]} */
  const toPixel = ([x, y]) => {
    const [right, down] = [x - WRIST.x, y - WRIST.y];
    return [WRIST.x + shiftX + right * cos - down * sin, WRIST.y + shiftY + right * sin + down * cos].map(
      (units) => units * zoom,
    );
  };

  let hand = new Pixels(frame.width, frame.height);
  for (const part of parts) {
    const flesh = despeckled(shaded(part, parts[0], toPose, frame));
    for (const crease of part.creases ?? []) {
      const points = crease.map((point) => toPixel(point).map(Math.floor));
      points
        .slice(1)
        .forEach(([x, y], index) => flesh.line(points[index][0], points[index][1], x, y, SHADOW));
    }
    const [rootX, rootY] = toPixel(part.root ?? [0, 0]);
    hand = overlaid(hand, flesh, (x, y) => Math.hypot(x - rootX, y - rootY) < (part.root?.[2] ?? 0) * zoom);
  }
  if (frame.isBare) return hand.outlined(SILHOUETTE);
  const band = despeckled(wristband(frame)).outlined('ink1');
  const cuffed = hand.map((colour, x, y) => (colour && band.get(x - 1, y) ? SHADOW : colour));
  return withoutPinholes(cuffed.outlined(SILHOUETTE).draw(band));
}
