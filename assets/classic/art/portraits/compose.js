import { SKIN_TONES } from '../../../palette.js';
import { GESTURES, POSES, posedBody, posedHead, SKULLS } from './bearing.js';
import {
  BROW_COLOURS,
  CLOTH_COLOURS,
  FIXED_COLOURS,
  HAIR_COLOURS,
  IRIS_COLOURS,
  LIP_COLOURS,
  LIPSTICKS,
} from './colours.js';
import { ACCESSORIES, BEARDS, MARKS } from './details.js';
import { NOSES } from './features.js';
import { hairstyleOf } from './hair/index.js';
import { EAR, JAWS, NECKS, SKULL } from './heads.js';
import { expressionsOf } from './moods.js';
import { OUTFITS } from './outfits.js';
import { WORK_CLOTHES } from './work-clothes.js';
import { keyed, layer, named } from './part.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */
/** @typedef {import('./cast.js').Person} Person */
/** @typedef {import('./part.js').Legend} Legend */

const WARDROBE = { ...OUTFITS, ...WORK_CLOTHES };

/**
 * @param {Person} person
 * @returns {Legend}
 */
export function legendOf(person) {
  /** @type {(key: string) => string | undefined} */
  const option = (key) => person.extras.find((extra) => extra.startsWith(`${key}:`))?.split(':')[1];
  const lipstick = option('lips');
  const hair = named(HAIR_COLOURS, person.hairColour);
  const skin = named(SKIN_TONES, person.skin);
  const hasDarkHair = ['black', 'raven', 'espresso'].includes(person.hairColour);
  const hasDarkSkin = ['brown', 'deep'].includes(person.skin);
  return {
    ...FIXED_COLOURS,
    ...keyed('oshbl', skin),
    ...keyed('01234', hair),
    ...keyed('ABCD', named(CLOTH_COLOURS, person.cloth)),
    ...keyed('XYZ', named(CLOTH_COLOURS, person.trim).slice(1)),
    W: named(CLOTH_COLOURS, person.trim)[0],
    ...keyed('EFGH', named(CLOTH_COLOURS, option('hat') ?? person.cloth)),
    ...keyed('ji', named(IRIS_COLOURS, person.iris)),
    ...keyed('mn', lipstick ? named(LIPSTICKS, lipstick) : LIP_COLOURS[person.skin]),
    e: hasDarkSkin ? 'ink0' : (BROW_COLOURS[person.hairColour] ?? hair[1]),
    // Lashes alone are lost on dark skin, so there the lids catch the light.
    x: hasDarkSkin ? 'skin5' : skin[3],
    rim: hair[hasDarkHair ? 4 : 3],
    backRim: hair[hasDarkHair ? 3 : 2],
  };
}

/**
 * The head with the shadow that the hair throws down and to the right.
 * @param {Pixels} head
 * @param {Pixels} hair
 * @param {Legend} legend
 */
function shadedBy(head, hair, { s, h, b, l }) {
  return head.map((colour, x, y) => {
    if (colour !== h && colour !== b && colour !== l) return colour;
    if (hair.get(x, y - 1)) return s;
    return hair.get(x, y - 2) || hair.get(x - 1, y) || hair.get(x - 1, y - 1) ? h : colour;
  });
}

/**
 * The neck in its outfit, whose outline turns to a shadow where it falls on skin.
 * @param {Pixels} neck
 * @param {Pixels} outfit
 * @param {Legend} legend
 */
function dressed(neck, outfit, legend) {
  const edge = outfit
    .outlined(legend.A)
    .map((colour, x, y) => (colour && neck.get(x, y) ? legend.s : colour));
  return neck.outlined(legend.o).draw(edge).draw(outfit);
}

/**
 * Hair with an outline wherever it does not lie on the face.
 * @param {Pixels} hair
 * @param {Pixels} head
 * @param {Legend} legend
 */
function outlinedOffFace(hair, head, legend) {
  return hair.outlined(legend[0]).map((colour, x, y) => (head.get(x, y) ? hair.get(x, y) : colour));
}

/**
 * Outlined hair with a lit rim, which keeps dark hair apart from the backdrop.
 * @param {Pixels} hair
 * @param {Pixels} head
 * @param {Pixels} figure Everything that hides the backdrop.
 * @param {Legend} legend
 */
function edged(hair, head, figure, legend) {
  const rimmed = hair.map((colour, x, y) => {
    if (colour !== legend[1] && colour !== legend[2] && colour !== legend[3]) return colour;
    if (!figure.get(x - 1, y) || !figure.get(x, y - 1)) return legend.rim;
    return figure.get(x + 1, y) ? colour : legend.backRim;
  });
  return outlinedOffFace(rimmed, head, legend);
}

/**
 * @param {Person} person
 * @returns {[mood: string, picture: Pixels][]}
 */
export function portraitsOf(person) {
  const legend = legendOf(person);
  /** @type {(parts: import('./part.js').Part[]) => Pixels} */
  const paint = (parts) => layer(parts, legend);
  /** @type {(choices: Record<string, import('./part.js').Part>) => Pixels} */
  const paintExtras = (choices) => paint(person.extras.flatMap((name) => choices[name] ?? []));

  const { front, back = [] } = hairstyleOf(person);
  const [frontHair, backHair] = [paint(front), paint(back)];
  const head = paint([SKULL, named(JAWS, person.jaw), EAR]);
  const marks = paintExtras(MARKS);
  const marked = head.map((colour, x, y) => colour && (marks.get(x, y) ?? colour));
  const body = dressed(paint([named(NECKS, person.neck)]), paint(named(WARDROBE, person.outfit)), legend);
  const figure = paint([...back, ...front])
    .draw(head)
    .draw(body);

  const [skull, pose] = [named(SKULLS, person.skull), named(POSES, person.pose)];
  const behind = posedHead(edged(backHair, head, figure, legend), skull, pose).draw(posedBody(body, pose));
  const hand = paintExtras(GESTURES).outlined(legend.o);
  const face = shadedBy(marked, frontHair, legend)
    .outlined(legend.o)
    .draw(outlinedOffFace(paintExtras(BEARDS), head, legend))
    .draw(paint([named(NOSES, person.nose)]));
  const hair = edged(frontHair, head, figure, legend);
  // No outline where the front hair runs into the back hair.
  const seamless = hair.map((colour, x, y) =>
    frontHair.get(x, y) || !backHair.get(x, y) || body.get(x, y) ? colour : null,
  );
  const foreground = seamless.draw(paintExtras(ACCESSORIES));

  return Object.entries(expressionsOf(person)).map(([mood, { eyes, brows, mouth, overlays }]) => {
    const expression = paint([])
      .draw(face)
      .draw(paint([eyes, brows, mouth]))
      .draw(foreground);
    const portrait = paint([])
      .draw(behind)
      .draw(posedHead(expression, skull, pose));
    if (mood === 'happy') portrait.draw(hand);
    return [mood, portrait.draw(paint(overlays))];
  });
}
