// The face-off busts: each person who has a portrait, twice the size and turned to the right.
//
// A bust is layers in a frame of 96×112, with the eyes near row 40, the chin near row 66 and the body cut flat
// after row 111. From back to front, under `bust/<id>/`:
//
//   back         Hair behind the body; may be empty.
//   body         Or `lifting`, with the arms up to a trophy whose base's bottom centre is at (48, -2).
//   head         With `back` and the face, it may move 4 pixels sideways, 2 up and 7 down against the body.
//   face/<mood>  calm, blink, tell, lean, sweat, gloat, slump or cheer.
//   sleeve       The forearm, drawn over a `hand/` sprite and placed from that sprite's top left. Its elbow
//                passes below the frame unless the hand is lifted, so it is clipped with the body.
//   grip         The hands of `lifting`, drawn over the trophy. Rivals have neither.
//
// `bust/sweat/0..3` and `bust/twitch/0..1` go over anybody's head. Every sprite is cropped, and the note
// `at/<sprite>` gives its place as "x y".
import { FIXED_COLOURS } from '../portraits/colours.js';
import { CAST } from '../portraits/cast.js';
import { RIVALS } from '../portraits/rivals.js';
import { layersOf } from './compose.js';
import { drawn, unfitted } from './marks.js';
import { OVERLAYS } from './overlays.js';

const layers = [
  ...[...CAST, ...RIVALS].flatMap((person) =>
    layersOf(person, CAST.includes(person)).map((layer) => ({
      ...layer,
      name: `${person.id}/${layer.name}`,
    })),
  ),
  ...Object.entries(OVERLAYS).map(([name, marks]) => ({
    name,
    ...drawn(marks, unfitted).cropped(FIXED_COLOURS),
  })),
];

export const notes = Object.fromEntries(
  layers.map(({ name, left, top }) => [`at/bust/${name}`, `${left} ${top}`]),
);

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const { name, pixels } of layers) yield [`bust/${name}`, pixels];
}
