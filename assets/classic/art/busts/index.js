// The face-off busts. Each layer's place in a frame of 96×112 is in the note `at/<name>`.
import { Pixels } from '../../../lib/pixels.js';
import { CAST } from '../portraits/cast.js';
import { portraitsOf } from '../portraits/compose.js';

const MOODS = { calm: 0, blink: 1, tell: 0, lean: 0, sweat: 3, gloat: 2, slump: 3, cheer: 2 };

/** @type {[name: string, pixels: Pixels, at: string][]} */
const layers = [];
const dot = new Pixels(1, 1);
for (const person of CAST) {
  const pictures = portraitsOf(person);
  /** @type {(name: string, mood: number, left: number, top: number, width: number, height: number) => void} */
  const cut = (name, mood, left, top, width, height) => {
    const pixels = new Pixels(width, height).fill((x, y) =>
      pictures[mood][1].get((x + left) >> 1, Math.min(47, (y + top + 6) >> 1)),
    );
    layers.push([`bust/${person.id}/${name}`, pixels, `${left} ${top}`]);
  };
  for (const name of ['back', 'sleeve', 'grip']) layers.push([`bust/${person.id}/${name}`, dot, '0 0']);
  for (const name of ['body', 'lifting']) cut(name, 0, 0, 68, 96, 44);
  cut('head', 0, 0, 0, 96, 70);
  for (const [mood, index] of Object.entries(MOODS)) cut(`face/${mood}`, index, 28, 26, 42, 40);
}
for (const name of ['sweat/0', 'sweat/1', 'sweat/2', 'sweat/3', 'twitch/0', 'twitch/1'])
  layers.push([`bust/${name}`, dot, '0 0']);

export const notes = Object.fromEntries(layers.map(([name, , at]) => [`at/${name}`, at]));

/** @returns {import('../../../lib/pixels.js').Sprite[]} */
export const sprites = () => layers.map(([name, pixels]) => [name, pixels]);
