// The frame that every backdrop shares. A wide screen shows the rows from 130 down, and a phone columns 23 to 232.
import { Frieze, offsetFrom } from '../../../lib/scenery.js';

export const [WIDTH, HEIGHT] = [256, 320];
export const CENTRE = WIDTH / 2;
/** The row of the floor's far edge. */
export const HORIZON = 205;
/** The row on which a foe stands. */
export const FEET = 232;

export const blank = () => new Frieze(WIDTH, HEIGHT);

/**
 * A sine that tiles, with a whole number of `crests` across the picture.
 * @type {(x: number, crests: number, phase?: number) => number}
 */
export const wave = (x, crests, phase = 0) => Math.sin((x / WIDTH) * crests * 2 * Math.PI + phase);

/**
 * The signed distance from the middle column of the nearest tile.
 * @type {(x: number) => number}
 */
export const fromCentre = (x) => offsetFrom(x + 0.5 - CENTRE, WIDTH);

/**
 * How far into the floor a row is, in units that shrink towards the horizon.
 * @type {(y: number) => number}
 */
export const floorDepth = (y) => 150 * Math.log(Math.max(y - HORIZON + 36, 1) / 36);
