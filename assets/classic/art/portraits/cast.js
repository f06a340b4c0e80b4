/**
 * @typedef {object} Person
 * @property {string} id
 * @property {string} skin
 * @property {string} skull
 * @property {string} pose
 * @property {string} jaw
 * @property {string} neck
 * @property {string} hair
 * @property {string} hairColour
 * @property {string} eyes
 * @property {string} iris
 * @property {string} brows
 * @property {string} nose
 * @property {string} mouth
 * @property {string} temper How the face takes a win and a loss.
 * @property {string} outfit
 * @property {string} cloth
 * @property {string} trim
 * @property {string[]} extras Marks, beards, accessories, headwear, a gesture, `lips:<lipstick>` and `hat:<cloth colour>`.
 */

// number, skin, skull, pose, jaw, neck, hair/colour, eyes/iris, brows, nose, mouth, temper, outfit/cloth/trim, extras
const MEN = `
 1 fair   even   aloof   oval   slim  quiff/sandy        bright/blue  level slender  smirk  sunny  hoodie/red/white      freckles
 2 fair   broad  upright square thick sidePart/ginger    steady/green thick straight level  fiery  polo/forest/white     shortBeard thumb
 3 fair   lanky  upright long   thick slickBack/silver   hooded/blue  bushy straight level  sunny  rollneck/teal/tan     wrinkles full
 4 tan    turned aloof   square thick curlyMop/espresso  kind/hazel   thick aquiline smirk  sunny  blazer/white/sky      stubble
 5 light  broad  hunched heavy  thick crewCut/iron       hooded/grey  stern broad    stern  fiery  track/maroon/white    lines scar
 6 deep   squat  curious heavy  thick bald/silver        kind/dark    thick broad    smile  sunny  blazer/violet/gold    goatee roundGlasses
 7 brown  lanky  aloof   long   slim  twists/espresso    steady/dark  fine  slender  full   gentle track/green/red
 8 deep   even   forward square thick locs/black         steady/brown level broad    full   stoic  techSuit/white/orange
 9 brown  narrow upright oval   slim  highTop/black      bright/dark  level soft     toothy sunny  bomber/gold/violet    stud victory
10 brown  narrow forward long   slim  flatCap/silver     kind/dark    bushy broad    smile  gentle polo/orange/white     wrinkles shortBeard hat:tan
11 light  turned forward heart  slim  spiky/raven        keen/dark    stern slender  level  fiery  techSuit/black/red    sweatband fist
12 light  squat  hunched round  thick balding/silver     almond/dark  bushy soft     smile  stoic  rollneck/maroon/black wrinkles halfRims
13 fair   small  curious heart  slim  windswept/teal     bright/dark  level button   small  gentle hoodie/white/pink     headset
14 tan    squat  hunched round  thick fringe/black       almond/dark  thick soft     level  stoic  parka/teal/tan        stubble lines
15 tan    small  upright oval   slim  cap/black          almond/brown thick soft     toothy sunny  jersey/white/gold     hat:teal wave
16 bronze squat  curious round  slim  curtains/espresso  bright/dark  level soft     smile  gentle crew/green/white      glasses
17 bronze broad  upright square thick turban/black       steady/brown thick aquiline smile  stoic  blazer/grey/white     full hat:orange
18 brown  narrow aloof   oval   slim  quiff/raven        bright/dark  level straight smirk  sunny  polo/pink/white       eyepiece
19 tan    lanky  upright long   thick buzz/espresso      hooded/hazel thick aquiline smirk  sunny  techSuit/forest/white shortBeard templeImplant
20 tan    turned hunched square thick sidePart/silver    hooded/brown bushy aquiline level  gentle rollneck/tan/maroon   wrinkles moustache
21 bronze turned aloof   oval   thick mohawk/wine        steady/brown stern straight smirk  fiery  bomber/black/green    stud circuit fist
22 bronze lanky  hunched square thick beanie/black       hooded/dark  thick aquiline level  gentle crew/grey/red         lines hat:green
23 light  even   curious oval   thick partedBob/chestnut kind/green   thick straight toothy sunny  jersey/gold/green     stubble sweatband thumb
24 bronze broad  upright heavy  thick bun/black          steady/dark  thick broad    smile  sunny  tank/black/white      goatee fist
25 bronze lanky  upright square thick straight/raven     keen/dark    level aquiline level  stoic  bomber/tan/teal       lines
`;

const WOMEN = `
 1 fair   small  curious heart slim sideBraid/blond            doe/blue     fine   button   small  sunny  track/red/white       freckles
 2 fair   narrow aloof   heart slim bladeBob/silver            steely/blue  severe slender  cool   stoic  techSuit/black/white  lips:wine templeImplant stud
 3 fair   small  hunched soft  slim pixie/silver               kind/blue    fine   slender  smile  gentle rollneck/sky/white    wrinkles roundGlasses wave
 4 tan    turned aloof   soft  slim waves/chestnut             lashed/green arched slender  warm   fiery  blazer/red/white      lips:red mole
 5 light  lanky  upright oval  slim bun/wine                   steely/grey  arched slender  cool   stoic  parka/violet/white    lines lips:wine dropEarring
 6 deep   broad  upright soft  slim headwrap/black             lashed/dark  fine   soft     warm   sunny  crew/green/gold       lines hoop hat:violet lips:wine
 7 brown  narrow curious heart slim braidedBun/espresso        lashed/dark  fine   slender  warm   gentle tank/gold/red         hoop
 8 deep   lanky  aloof   heart slim buzz/blond                 lashed/brown sharp  soft     lips   fiery  techSuit/white/teal   dropEarring circuit lips:wine
 9 brown  small  upright soft  slim puffs/espresso             doe/dark     fine   soft     toothy sunny  hoodie/pink/gold      stud
10 brown  squat  curious soft  slim closeCurls/silver          kind/dark    fine   soft     smile  sunny  blazer/teal/gold      wrinkles hoop lips:wine
11 fair   narrow upright heart slim bob/raven                  lashed/dark  fine   button   small  stoic  techSuit/red/white    headset
12 light  small  forward soft  slim lowBun/iron                almond/dark  fine   soft     smile  gentle rollneck/forest/gold  wrinkles halfRims
13 fair   small  upright heart slim twinBuns/pink              doe/dark     fine   button   toothy sunny  bomber/sky/white      blush victory
14 tan    squat  upright soft  slim sweptPonytail/black        lashed/dark  sharp  button   warm   fiery  parka/maroon/tan      blush fist
15 tan    narrow hunched heart slim straightWithBangs/espresso almond/brown fine   soft     warm   gentle polo/orange/white     hairClip
16 bronze even   curious soft  slim hijab/black                lashed/dark  fine   soft     warm   sunny  track/white/gold      hat:teal
17 bronze turned upright soft  slim overShoulder/black         lashed/brown arched slender  lips   stoic  blazer/pink/gold      bindi lips:wine
18 brown  small  curious heart slim wavesWithBangs/raven       lashed/dark  fine   slender  smile  gentle crew/gold/pink        glasses
19 tan    even   aloof   heart slim afro/chestnut              lashed/hazel sharp  slender  lips   fiery  bomber/forest/gold    eyepiece hoop lips:wine
20 light  lanky  upright oval  slim sweptBob/iron              lashed/hazel arched straight warm   stoic  rollneck/white/violet lines lips:rose
21 bronze turned forward heart slim pixie/plum                 lashed/brown sharp  button   cool   fiery  jersey/green/white    goggles stud lips:berry victory
22 bronze squat  hunched soft  slim twinBraids/black           kind/dark    fine   straight smile  gentle track/pink/gold       lines
23 light  narrow upright heart slim ponytail/ginger            lashed/green arched slender  toothy sunny  jersey/sky/white      sweatband thumb
24 bronze broad  upright round slim partedWaves/espresso       lashed/dark  arched soft     toothy sunny  tank/red/black        hoop wave
25 tan    turned forward soft  slim partedBob/raven            almond/dark  fine   soft     warm   stoic  hoodie/orange/white   dropEarring
`;

/**
 * @param {string} prefix
 * @param {string} table
 * @returns {Person[]}
 */
export function people(prefix, table) {
  return table
    .trim()
    .split('\n')
    .map((row) => {
      const [number, skin, skull, pose, jaw, neck, hair, hairColour, eyes, iris, ...rest] = row
        .trim()
        .split(/[\s/]+/);
      const [brows, nose, mouth, temper, outfit, cloth, trim, ...extras] = rest;
      const face = { skin, skull, pose, jaw, neck, eyes, iris, brows, nose, mouth, temper };
      return { id: `${prefix}_${number}`, ...face, hair, hairColour, outfit, cloth, trim, extras };
    });
}

/** The faces that a player may choose. */
export const CAST = [...people('male', MEN), ...people('female', WOMEN)];
