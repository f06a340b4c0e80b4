/**
 * @typedef {object} Person
 * @property {string} id
 * @property {string} skin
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
 * @property {string[]} extras Marks, beards, accessories, `lips:<lipstick>` and `hat:<cloth colour>`.
 */

const MEN = `
 1 fair   oval   slim  quiff/sandy      bright/blue   level  slender  smirk  sunny  hoodie/red/white      freckles
 2 fair   square thick sidePart/ginger  steady/green  thick  straight level  fiery  polo/forest/white     shortBeard
 3 fair   long   thick windswept/silver hooded/blue   bushy  straight level  stoic  rollneck/teal/tan     wrinkles full
 4 tan    square thick curlyMop/espresso kind/hazel   thick  aquiline smirk  sunny  blazer/white/sky      stubble
 5 light  heavy  thick crewCut/iron     hooded/grey   stern  broad    stern  fiery  track/maroon/white    lines scar
 6 deep   heavy  thick bald/iron        kind/dark     thick  broad    smile  sunny  blazer/violet/gold    goatee roundGlasses
 7 brown  long   slim  twists/espresso  steady/dark   fine   slender  full   gentle track/green/red
 8 deep   square thick locs/black       steady/brown  level  broad    full   stoic  techSuit/white/orange
 9 brown  oval   slim  highTop/black    bright/dark   level  soft     toothy sunny  bomber/gold/violet    stud
10 brown  long   slim  flatCap/silver   kind/dark     bushy  broad    smile  gentle polo/orange/white     wrinkles shortBeard hat:tan
11 light  heart  slim  spiky/raven      keen/dark     stern  slender  level  fiery  techSuit/black/red    sweatband
12 light  round  thick balding/silver   almond/dark   bushy  soft     smile  stoic  rollneck/maroon/black wrinkles halfRims
13 fair   heart  slim  curtains/teal    almond/dark   level  button   small  gentle hoodie/white/pink     headset
14 tan    heavy  thick bun/black        almond/dark   stern  soft     level  stoic  parka/teal/tan        moustache chinTuft
15 tan    oval   slim  cap/black        almond/brown  thick  soft     toothy sunny  jersey/sky/white      hat:red
16 bronze round  slim  fringe/espresso  bright/dark   level  soft     smile  gentle crew/green/gold       glasses
17 bronze square thick turban/black     steady/brown  thick  aquiline smile  stoic  blazer/grey/white     full hat:orange
18 brown  oval   slim  sidePart/raven   bright/dark   thick  straight smirk  sunny  polo/pink/white       eyepiece
19 tan    long   thick buzz/espresso    keen/hazel    stern  aquiline level  fiery  techSuit/forest/white shortBeard templeImplant
20 tan    heavy  thick slickBack/iron   hooded/brown  bushy  aquiline level  gentle rollneck/tan/maroon   wrinkles moustache
21 bronze oval   thick mohawk/wine      steady/brown  stern  straight smirk  fiery  bomber/black/green    stud circuit
22 bronze square thick beanie/black     hooded/dark   level  aquiline stern  stoic  crew/grey/red         lines hat:red
23 light  long   thick partedBob/chestnut kind/green  thick  straight toothy sunny  jersey/gold/green     stubble sweatband
24 bronze heavy  thick closeCurls/black steady/dark   thick  broad    smile  sunny  tank/black/white      goatee
25 bronze long   thick straight/raven   keen/dark     level  aquiline level  stoic  bomber/tan/teal       lines
`;

const WOMEN = `
 1 fair   heart  slim  sideBraid/blond  bright/blue   fine   button   small  sunny  track/red/white       freckles
 2 fair   oval   slim  sweptBob/silver  keen/grey     arched slender  lips   stoic  techSuit/black/white  lips:red templeImplant
 3 fair   round  slim  pixie/silver     kind/blue     fine   slender  smile  gentle rollneck/sky/white    wrinkles roundGlasses
 4 tan    oval   slim  waves/chestnut   lashed/green  arched slender  lips   fiery  blazer/red/white      lips:red mole
 5 light  square slim  bun/wine         hooded/grey   arched straight lips   stoic  parka/violet/white    lines lips:wine dropEarring
 6 deep   round  slim  headwrap/black   lashed/dark   arched soft     full   sunny  crew/green/gold       lines hoop hat:orange lips:wine
 7 brown  heart  slim  braidedBun/espresso lashed/dark fine  slender  lips   gentle tank/gold/red         hoop
 8 deep   oval   slim  buzz/blond       lashed/brown  arched soft     full   fiery  techSuit/white/teal   dropEarring circuit lips:wine
 9 brown  round  slim  puffs/espresso   bright/dark   fine   soft     toothy sunny  hoodie/pink/gold      stud
10 brown  oval   slim  closeCurls/silver kind/dark    fine   soft     smile  sunny  blazer/teal/gold      wrinkles hoop lips:wine
11 fair   heart  slim  bob/raven        lashed/dark   fine   button   small  stoic  techSuit/red/white    headset
12 light  round  slim  lowBun/iron      almond/dark   fine   soft     smile  gentle rollneck/forest/gold  wrinkles halfRims
13 fair   heart  slim  twinBuns/pink    bright/dark   fine   button   toothy sunny  bomber/sky/white      blush
14 tan    round  slim  sweptPonytail/black almond/dark level button   lips   fiery  parka/maroon/tan      blush
15 tan    heart  slim  straightWithBangs/espresso almond/brown fine soft lips gentle polo/orange/white    hairClip
16 bronze oval   slim  hijab/black      lashed/dark   fine   soft     smile  sunny  track/white/gold      hat:teal
17 bronze oval   slim  straight/black   lashed/brown  arched straight lips   stoic  blazer/pink/gold      bindi lips:wine
18 brown  heart  slim  sideBraid/raven  bright/dark   level  slender  smile  gentle crew/gold/maroon      glasses
19 tan    oval   slim  afro/chestnut    lashed/hazel  level  slender  lips   fiery  bomber/forest/gold    eyepiece hoop
20 light  long   slim  partedWaves/iron hooded/hazel  arched aquiline lips   stoic  rollneck/white/violet lines lips:wine
21 bronze heart  slim  pixie/plum       lashed/brown  level  button   smirk  fiery  jersey/green/white    goggles stud
22 bronze round  slim  twinBraids/black kind/dark     fine   aquiline smile  gentle track/pink/gold       lines
23 light  oval   slim  ponytail/ginger  lashed/green  arched slender  toothy sunny  jersey/sky/white      sweatband
24 bronze heavy  thick partedWaves/espresso lashed/dark level broad   full   sunny  tank/red/black
25 tan    round  slim  partedBob/raven  almond/dark   level  soft     lips   stoic  hoodie/orange/white   dropEarring
`;

/**
 * @param {string} prefix
 * @param {string} table
 * @returns {Person[]}
 */
function people(prefix, table) {
  return table
    .trim()
    .split('\n')
    .map((row) => {
      const [number, skin, jaw, neck, hair, hairColour, eyes, iris, ...rest] = row.trim().split(/[\s/]+/);
      const [brows, nose, mouth, temper, outfit, cloth, trim, ...extras] = rest;
      const face = { skin, jaw, neck, eyes, iris, brows, nose, mouth, temper };
      return { id: `${prefix}_${number}`, ...face, hair, hairColour, outfit, cloth, trim, extras };
    });
}

export const CAST = [...people('male', MEN), ...people('female', WOMEN)];
