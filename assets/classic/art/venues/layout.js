// What every venue shares. Rows are counted from the top of the back layer.
import { Frieze } from '../../../lib/scenery.js';

/**
 * @typedef {object} Stand Rows of spectators at one distance.
 * @property {import('../../../lib/spectators.js').Distance} distance
 * @property {number[]} rows where each row's feet are, from the back row forwards
 * @property {number} spacing must divide CROWD_WIDTH
 * @property {number} turnout the share of seats taken
 * @property {Record<string, string>} lighting colour swaps; dark and cool behind the hands
 * @property {number} [aisle] how far either side of the centre stays empty
 * @property {string[]} [glowSticks] colours that some of them hold up
 * @property {typeof import('./locals.js').local} [person] draws a small crowd, in which repeats would show
 */

/**
 * @typedef {object} Venue
 * @property {() => Frieze} room everything behind the crowd; the game extends its flat top row upwards
 * @property {() => Frieze} fixtures the parts of the back layer that hide the crowd
 * @property {Stand[]} stands
 * @property {string[]} shirts
 * @property {() => import('../../../lib/pixels.js').Pixels} front
 */

export const WIDTH = 384;
export const HEIGHT = 256;
export const CENTRE = WIDTH / 2;
export const CROWD_WIDTH = WIDTH / 2;

export const blankLayer = () => new Frieze(WIDTH, HEIGHT);
