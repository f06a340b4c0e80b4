import { Relief } from '../../../lib/relief.js';
import { DOWN, RIGHT } from '../../../lib/shapes.js';
import { legendOf } from '../portraits/compose.js';
import { named } from '../portraits/part.js';
import { grip, sleeveOf } from './arms.js';
import { bodyOf, liftingOf } from './body.js';
import { headFitOf } from './build.js';
import { ACCESSORIES, BEARDS, MARKS } from './details.js';
import { hairstyleOf } from './hair/index.js';
import { bareHead, EAR, NOSES } from './head.js';
import { drawn } from './marks.js';
import { expressionsOf } from './moods.js';

/** @typedef {import('../portraits/cast.js').Person} Person */

const FULL_MOUTHS = ['full', 'lips', 'warm', 'cool'];

/**
 * The portrait's legend, with 5 and 6 for shaved hair, 7 for the lit rim of hair, and N for the upper lip.
 * @param {Person} person
 */
export function bustLegendOf(person) {
  const legend = legendOf(person);
  const hasFullLips =
    FULL_MOUTHS.includes(person.mouth) || person.extras.some((extra) => extra.startsWith('lips:'));
  return {
    ...legend,
    5: legend[1],
    6: legend.s,
    7: legend.rim,
    N: hasFullLips ? legend.n : legend.h,
  };
}

/**
 * Hair with a lit rim, which keeps it apart from a dark venue, and an outline where it is not on the skin.
 * @param {Relief} hair
 * @param {(spot: number) => boolean} isHidden Whether something else covers the venue there.
 */
export function edged(hair, isHidden) {
  /** @type {(spot: number) => boolean} */
  const isOpen = (spot) => !hair.has(spot) && !isHidden(spot);
  const strands = hair.where((spot) => '123456'.includes(hair.get(spot) ?? ''));
  return new Relief()
    .surround(strands, (spot) => (isOpen(spot) ? '0' : undefined))
    .draw(hair)
    .fill(strands, (spot) =>
      '123'.includes(hair.get(spot) ?? '') && (isOpen(spot - RIGHT) || isOpen(spot - DOWN)) ? '7' : undefined,
    );
}

/**
 * @param {Person} person
 * @returns {[name: string, layer: Relief][]}
 */
export function headLayersOf(person) {
  const fit = headFitOf(person);
  /** @type {(choices: Record<string, import('./marks.js').Mark[]>) => import('./marks.js').Mark[]} */
  const extras = (choices) => person.extras.flatMap((name) => choices[name] ?? []);
  const { front, back = [], hidesEar } = hairstyleOf(person);
  const [hair, backHair, beard] = [front, back, extras(BEARDS)].map((marks) => drawn(marks, fit));
  const bare = bareHead(person, fit);

  const skin = drawn([...extras(MARKS), named(NOSES, person.nose)], fit, new Relief().draw(bare)).where(
    (spot) => bare.has(spot),
  );
  /** @type {(spot: number) => boolean} */
  const overhangs = (spot) => !'56'.includes(hair.get(spot) ?? '5');
  skin.tint(
    skin.where((spot) => overhangs(spot - 3 * DOWN) || overhangs(spot - DOWN - 2 * RIGHT)),
    { l: 'h', b: 'h' },
  );
  skin.tint(
    skin.where((spot) => overhangs(spot - DOWN) || overhangs(spot - RIGHT)),
    { h: 's' },
  );

  const head = new Relief().surround(bare, 'o').draw(skin);
  head.surround(beard, (spot) => (bare.has(spot) ? undefined : '0')).draw(beard);
  head.draw(edged(hair, (spot) => bare.has(spot) || backHair.has(spot)));
  drawn([...(hidesEar ? [] : [EAR]), ...extras(ACCESSORIES)], fit, head);

  const worn = drawn(extras(ACCESSORIES), fit);
  return [
    ['back', edged(backHair, () => false)],
    ['head', head],
    ...expressionsOf(person).map(([mood, marks]) => {
      const face = drawn(marks, fit).where((spot) => (bare.has(spot) || beard.has(spot)) && !worn.has(spot));
      return /** @type {[string, Relief]} */ ([
        `face/${mood}`,
        face.where((spot) => !hair.has(spot) || face.get(spot) === 'e'),
      ]);
    }),
  ];
}

/**
 * Each of a person's layers, coloured and cropped.
 * @param {Person} person
 * @param {boolean} canLift Whether they are ever seen with a trophy.
 */
export function layersOf(person, canLift) {
  const legend = bustLegendOf(person);
  const torso = {
    body: bodyOf(person),
    sleeve: sleeveOf(person),
    ...(canLift && { lifting: liftingOf(person), grip: grip() }),
  };
  return [...Object.entries(torso), ...headLayersOf(person)].map(([name, layer]) => ({
    name,
    ...layer.cropped(legend),
  }));
}
