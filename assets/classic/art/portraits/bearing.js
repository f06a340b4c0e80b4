// Every part is drawn for one skull in one pose. These reshape the finished layers by repeating, dropping
// and sliding whole rows and columns, on seams that miss the eyes and the mouth.
import { part } from './part.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */
/** @typedef {Record<number, number>} Seams How often a row or column appears, where that is not once. */
/** @typedef {{ columns: Seams, rows: Seams }} Skull */

/**
 * @typedef {object} Pose
 * @property {number} right How far the head is off centre.
 * @property {number} down How far the head sinks between the shoulders.
 * @property {number} tilt 1 tips the crown to the right, -1 to the left.
 * @property {number} slope 1 drops the right shoulder, -1 the left.
 */

const NOSE_COLUMN = 25;
const [BROW_ROW, LIP_ROW] = [15, 30];

/** @type {Record<string, Skull>} */
export const SKULLS = {
  even: { columns: {}, rows: {} },
  broad: { columns: { 14: 2, 23: 2, 34: 2 }, rows: {} },
  squat: { columns: { 14: 2, 23: 2 }, rows: { 11: 0, 27: 0 } },
  narrow: { columns: { 13: 0, 14: 0 }, rows: {} },
  lanky: { columns: { 14: 0 }, rows: { 27: 2, 35: 2 } },
  small: { columns: { 14: 0 }, rows: { 11: 0, 27: 0, 35: 0 } },
  turned: { columns: { 14: 2, 15: 2, 27: 0, 33: 0 }, rows: {} },
};

/** @type {Record<string, Pose>} */
export const POSES = {
  upright: { right: 0, down: 0, tilt: 0, slope: 0 },
  hunched: { right: 0, down: 2, tilt: 0, slope: 0 },
  forward: { right: 2, down: 2, tilt: 0, slope: 1 },
  aloof: { right: -1, down: 0, tilt: -1, slope: 1 },
  curious: { right: 1, down: 1, tilt: 1, slope: -1 },
};

/** Hands raised on a win. Beside a calm face they would pass for a hint at the next throw. */
export const GESTURES = {
  fist: part(34, 34)`
    ..lb.lb.lb
    .llbslbslbsb
    .lbhsbhsbhsbh
    .lbhsbhsbhsbh
    .ssssssshsshs
    lllllllbshhhs
    lbbbhhhhsbbhs
    lbbhssssbbbhs
    .bbbbhbbbbhs
    ..hbbbbbhhs
    ...hhhhhss
    ..DDDCCCCBB
    ..DCCCCCBBB
    ..DCCCCCBBB`,
  victory: part(2, 27)`
    lb.....lb
    lbh....lbh
    lbh...lbh
    .lbh..lbh
    .lbh.lbh
    ..lbhlbh
    ..lbbbbhsb
    ..lbbbslbsbh
    .sssssslbsbh
    llllllbshshs
    lbbbhhhsssss
    lbbhsssbbbhs
    .bbbhbbbbhhs
    .hbbbbbbhhs
    ..hhbbhhss
    ...hhhhss
    ..DDDCCCBB
    ..DCCCCCBB
    ..DCCCCCBB
    .DDCCCCBBB
    .DCCCCCBBB`,
  wave: part(1, 29)`
    .....lb
    ..lb.lb.lb
    ..lb.lb.lb
    l.lb.lb.lb
    lslbslbslh
    lslbslbslh
    lblbbbbbbh..lb
    lbbbbbbbbh.lbh
    lbbhhhhbbhlbh
    lbbbbbhbbbbhs
    .bbbbhbbbbhs
    .hbbbhbbbhs
    ..hhbbhhss
    ...hhhhss
    ..DDDCCCBB
    ..DCCCCCBB
    ..DCCCCCBB
    .DDCCCCBBB
    .DCCCCCBBB`,
  thumb: part(35, 31)`
    ...lb
    ..llbh
    ..lbbh
    ..lbh
    .llbh
    .lbbhlllbb
    lbbbslbbbhh
    lbbbbssssss
    lbbbslbbbhh
    lbbbbssssss
    bbbbslbbbhs
    hbbbhsssss
    .hhhhsbhhs
    ..hhhsss
    .DDDCCCBB
    .DCCCCCBB
    .DCCCCBBB`,
};

/**
 * The source row or column of each one in the reshaped picture.
 * @param {Seams} seams
 * @param {number} size
 */
function sourcesOf(seams, size) {
  return Array.from({ length: size }, (_, at) => Array(seams[at] ?? 1).fill(at)).flat();
}

/**
 * A layer of the head, reshaped and posed. A long head grows downwards, to keep its hair in the frame, and a
 * short one keeps its chin on the neck.
 * @param {Pixels} layer
 * @param {Skull} skull
 * @param {Pose} pose
 */
export function posedHead(layer, skull, { right, down, tilt }) {
  const [columns, rows] = [sourcesOf(skull.columns, layer.width), sourcesOf(skull.rows, layer.height)];
  const left = right + Math.trunc((layer.width - columns.length) / 2);
  const top = down + Math.max(0, layer.height - rows.length);
  return layer.map((_, x, y) => {
    const row = rows[y - top];
    const column = columns[x - left - tilt * (row < BROW_ROW ? 1 : row < LIP_ROW ? 0 : -1)];
    const dip = row < LIP_ROW && tilt * (column - NOSE_COLUMN - 0.5) > 0 ? 1 : 0;
    return layer.get(column, row - dip);
  });
}

/**
 * The body with one shoulder raised and the other dropped.
 * @param {Pixels} body
 * @param {Pose} pose
 */
export function posedBody(body, { slope }) {
  return body.map((_, x, y) => {
    const drop = slope * Math.trunc((x - body.width / 2) / 9);
    return body.get(x, Math.min(y - drop, body.height - 1));
  });
}
