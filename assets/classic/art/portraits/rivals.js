import { people } from './cast.js';

// In the columns of cast.js, numbered as in data/classic/roster.json.
const TABLE = `
001 fair   squat  curious round  slim  fringe/sandy        bright/blue  level  button   toothy sunny  stripes/green/white      freckles thumb
002 fair   narrow curious soft   slim  bun/silver          kind/blue    fine   slender  smile  gentle tapeMeasure/violet/white wrinkles catEyes lips:rose
003 bronze squat  upright square slim  sidePart/black      hooded/dark  level  aquiline level  stoic  bowTie/tan/maroon        lines visor squareGlasses hat:green
004 tan    squat  curious round  slim  lowBun/espresso     almond/dark  arched soft     toothy sunny  apron/sky/white          kerchief hoop hat:pink wave
005 light  small  hunched soft   slim  bowl/black          almond/dark  level  button   small  gentle suit/sky/red             pencil
006 brown  even   curious heart  slim  puffs/plum          doe/dark     arched soft     toothy sunny  stripes/gold/violet      headphones hat:teal victory
007 deep   lanky  hunched long   slim  locs/iron           hooded/dark  level  broad    smile  stoic  floral/teal/white        wrinkles chinTuft bucketHat hat:tan
008 bronze narrow aloof   heart  slim  lowBun/black        lashed/brown arched slender  warm   fiery  gown/red/gold            flower hoop lips:red hat:red
009 light  even   curious round  thick closeCurls/brown    kind/brown   thick  aquiline smile  sunny  bowTie/red/gold          handlebar boater hat:gold wave
010 brown  squat  upright round  slim  sideBraid/black     doe/dark     fine   soft     smile  sunny  floral/orange/white      thumb
011 fair   lanky  hunched long   slim  balding/brown       hooded/grey  level  straight level  gentle suit/grey/green          lines moustache squareGlasses
012 fair   narrow upright oval   slim  lowBun/raven        almond/dark  arched button   warm   stoic  uniform/sky/red          pillbox stud lips:red wave
013 deep   narrow forward oval   slim  buzz/black          bright/dark  level  soft     toothy sunny  uniform/orange/gold      peakedCap thumb
014 fair   even   forward heart  slim  ponytail/blond      steely/green arched slender  toothy fiery  doctor/white/teal        headMirror
015 tan    narrow hunched oval   slim  sweptFringe/black   hooded/dark  level  soft     smirk  gentle crew/black/pink          chinTuft stud
016 fair   small  aloof   soft   slim  shag/ginger         doe/hazel    sharp  button   small  gentle scarf/forest/gold        freckles
017 tan    even   hunched long   slim  wild/espresso       hooded/brown thick  aquiline level  gentle bathrobe/sky/white       stubble lines
018 bronze even   upright soft   thick ponytail/black      lashed/dark  sharp  soft     toothy fiery  whistle/red/gold         visor hat:white fist
019 light  broad  forward heavy  thick crewCut/black       keen/dark    stern  soft     stern  fiery  floral/pink/white        lines fist
020 deep   even   aloof   heart  slim  sweptBob/espresso   lashed/dark  arched soft     toothy sunny  blazer/gold/white        lips:berry dropEarring
021 light  turned aloof   square thick pompadour/chestnut  bright/hazel thick  straight toothy sunny  suit/sky/gold            headset
022 tan    broad  hunched soft   thick sideBraid/raven     almond/dark  level  button   level  stoic  overalls/maroon/sky      truckerCap blush hat:grey
023 deep   broad  aloof   square thick balding/iron        hooded/dark  stern  broad    stern  stoic  bands/black/violet       wrinkles moustache halfRims
024 bronze narrow forward oval   slim  ponytail/black      lashed/brown sharp  aquiline lips   fiery  drape/pink/gold          headset lips:wine
025 light  squat  curious round  slim  partedBob/silver    kind/brown   fine   soft     smile  gentle scarf/teal/pink          wrinkles kerchief roundGlasses hat:maroon
026 brown  small  forward soft   slim  twists/black        bright/dark  level  soft     toothy sunny  hoodie/violet/green      headphones hat:green victory
027 light  lanky  aloof   oval   slim  waves/black         steely/brown severe aquiline cool   stoic  suit/white/black         lips:red
028 fair   broad  hunched square thick sidePart/silver     hooded/blue  bushy  straight stern  stoic  rollneck/sky/white       wrinkles longBeard peakedCap hat:black
029 fair   small  aloof   heart  slim  bob/teal            steely/dark  level  button   cool   stoic  hoodie/black/violet      beret hat:violet lips:berry
030 tan    even   curious oval   slim  spiky/black         almond/dark  level  soft     smirk  gentle whistle/teal/white       squareGlasses
031 bronze small  upright round  slim  twinBraids/iron     kind/dark    fine   aquiline smile  gentle stripes/gold/black       lines sunHat hat:white
032 bronze squat  curious round  thick turban/iron         kind/brown   thick  aquiline toothy sunny  cardigan/forest/white    full glasses hat:sky thumb
033 brown  lanky  upright heart  slim  braidedBun/black    doe/dark     arched slender  smile  sunny  uniform/white/orange     templeImplant wave
034 bronze broad  forward heavy  thick bald/black          keen/dark    stern  broad    toothy fiery  cape/red/gold            mask hat:teal fist
035 brown  narrow aloof   soft   slim  bouffant/silver     hooded/dark  arched soft     cool   sunny  gown/black/white         wrinkles flower lips:red hat:gold
036 light  narrow curious long   slim  topknot/iron        kind/dark    level  slender  smile  gentle bathrobe/forest/tan      lines chinTuft
037 tan    small  curious round  slim  hijab/black         doe/dark     fine   button   smile  gentle doctor/green/white       hat:pink
038 tan    narrow hunched long   slim  slickBack/silver    kind/brown   bushy  aquiline smile  gentle apron/white/forest       wrinkles moustache flower hat:gold
039 tan    even   forward oval   slim  shag/brown          lashed/green sharp  slender  toothy fiery  bomber/red/white         plaster lips:rose thumb
040 deep   even   forward oval   slim  closeCurls/iron     bright/dark  level  broad    small  gentle uniform/tan/forest       shortBeard fedora
041 bronze broad  upright soft   slim  sweptBob/black      almond/dark  fine   straight warm   stoic  overalls/white/teal      lines kerchief hat:red
042 tan    turned hunched square thick sidePart/black      keen/dark    stern  soft     level  stoic  trenchCoat/tan/pink      fedora thinMoustache hat:grey
043 deep   squat  upright round  slim  curledWig/silver    steady/dark  arched broad    warm   sunny  bands/red/black          lines lips:wine
044 bronze lanky  hunched oval   slim  wild/black          hooded/dark  thick  straight small  gentle scarf/tan/maroon         stubble roundGlasses
045 bronze broad  curious round  thick curlyMop/espresso   kind/brown   thick  broad    smile  sunny  apron/teal/white         full
046 brown  narrow aloof   oval   slim  afro/black          steely/dark  sharp  soft     smirk  fiery  suit/maroon/gold         squareGlasses
047 bronze lanky  aloof   square slim  curlyMop/blond      hooded/green arched slender  full   stoic  scarf/white/sky          mole stud
048 light  broad  forward soft   slim  twinBraids/espresso lashed/dark  sharp  button   cool   fiery  hiVis/grey/orange        hardHat hat:white fist
049 light  lanky  aloof   long   slim  slickBack/black     hooded/hazel arched aquiline smirk  stoic  bowTie/maroon/black      lines thinMoustache
050 fair   even   aloof   heart  slim  partedWaves/ginger  steely/blue  severe button   cool   fiery  gown/sky/white           tiara lips:rose
051 light  narrow curious long   slim  curtains/silver     almond/dark  fine   slender  small  gentle tunic/black/white        wrinkles roundGlasses
052 brown  narrow hunched oval   slim  ponytail/raven      hooded/dark  level  slender  small  gentle doctor/white/sky         bindi pencil
053 fair   lanky  hunched long   slim  straight/iron       hooded/grey  level  aquiline smile  gentle suit/black/black         lines topHat
054 light  turned curious oval   slim  wavesWithBangs/iron steely/hazel severe aquiline cool   fiery  shawl/maroon/gold        lines catEyes lips:wine
055 deep   narrow forward heart  slim  highTop/espresso    bright/dark  arched soft     toothy sunny  rollneck/orange/black    eyepiece chinTuft thumb
056 tan    small  upright round  slim  pigtails/espresso   doe/dark     fine   button   smile  sunny  overalls/gold/pink       blush wave
057 bronze squat  upright heavy  thick fringe/iron         kind/dark    thick  aquiline smile  stoic  shawl/red/gold           wrinkles fedora hat:forest
058 light  broad  aloof   round  thick bouffant/wine       lashed/green arched straight lips   fiery  gown/violet/gold         mole dropEarring lips:red
059 tan    even   upright round  slim  curtains/black      kind/dark    level  soft     toothy gentle suit/teal/orange         headset chinTuft
060 bronze broad  curious soft   thick waves/iron          kind/brown   arched broad    toothy sunny  floral/forest/gold       lines flower hat:white victory
061 brown  broad  curious heavy  thick balding/silver      kind/brown   bushy  broad    toothy sunny  cardigan/sky/pink        wrinkles moustache wave
062 fair   even   upright heart  slim  bowl/silver         bright/grey  level  button   level  stoic  tunic/white/teal         circuit antenna
063 tan    squat  aloof   heavy  thick slickBack/iron      hooded/brown arched aquiline stern  stoic  trenchCoat/white/red     goatee squareGlasses
064 brown  lanky  forward oval   slim  closeCurls/black    bright/dark  arched soft     toothy sunny  bowTie/forest/gold       boater hoop hat:white
065 tan    broad  aloof   round  thick straight/black      hooded/dark  level  soft     smirk  gentle rollneck/violet/black    thinMoustache headphones hat:grey
066 bronze even   upright oval   slim  bun/iron            steely/dark  severe straight cool   stoic  drape/forest/gold        lines bindi halfRims
067 light  narrow hunched long   slim  sweptFringe/iron    hooded/grey  thick  aquiline stern  gentle trenchCoat/grey/sky      lines stubble bucketHat hat:gold
068 light  squat  forward round  slim  curlyMop/wine       almond/dark  arched button   toothy sunny  tunic/red/gold           lines eyepiece lips:red
069 tan    lanky  curious oval   slim  partedWaves/black   lashed/hazel sharp  straight smirk  sunny  techSuit/black/gold      goggles
070 deep   lanky  aloof   square slim  buzz/iron           hooded/dark  arched broad    smirk  stoic  bowTie/white/violet      thinMoustache monocle bowler hat:grey
071 fair   narrow forward oval   slim  curlyMop/sandy      bright/green level  slender  small  gentle doctor/white/red         freckles
072 light  even   forward soft   slim  windswept/chestnut  lashed/hazel fine   straight toothy fiery  scarf/sky/red            freckles goggles lips:rose fist
073 tan    even   aloof   square thick pompadour/black     keen/brown   thick  straight smirk  fiery  blazer/violet/black      mole
074 deep   lanky  aloof   oval   slim  bladeBob/black      steely/dark  severe soft     cool   stoic  suit/violet/gold         templeImplant lips:wine
075 brown  small  hunched round  slim  closeCurls/espresso bright/brown level  button   smirk  sunny  stripes/sky/white        truckerCap plaster hat:red
076 fair   squat  upright round  slim  partedBob/silver    kind/blue    fine   button   toothy sunny  bathrobe/white/sky       wrinkles blush bobbleHat hat:red fist
077 brown  narrow curious oval   slim  sidePart/iron       keen/dark    thick  straight smirk  stoic  cardigan/black/white     moustache pencil halfRims
078 bronze even   upright soft   slim  pixie/iron          lashed/dark  fine   straight warm   stoic  uniform/grey/gold        lines headphones hat:orange
079 bronze small  curious oval   slim  sidePart/espresso   doe/brown    thick  soft     small  gentle bowTie/sky/pink          blush
080 light  narrow upright oval   slim  topknot/black       steely/dark  severe slender  cool   stoic  cardigan/tan/forest      lines catEyes lips:wine
081 deep   broad  upright round  thick bald/black          kind/dark    arched broad    toothy sunny  bands/violet/gold        shortBeard wave
082 fair   small  forward soft   slim  pigtails/pink       almond/dark  sharp  button   smirk  fiery  apron/white/black        beret roundGlasses hat:red
083 fair   squat  hunched heavy  thick tufts/ginger        hooded/blue  arched broad    stern  gentle bowTie/green/red         wrinkles bowler hat:black
084 tan    narrow forward heart  slim  hijab/black         keen/dark    sharp  soft     smirk  fiery  techSuit/orange/white    goggles hat:black victory
085 bronze broad  hunched heavy  thick closeCurls/black    kind/dark    thick  broad    small  gentle overalls/orange/tan      halfRims pencil
086 light  narrow aloof   heart  slim  sweptPonytail/raven lashed/green arched straight smirk  sunny  stripes/black/white      dropEarring mole lips:red
087 bronze lanky  upright long   thick turban/silver       steady/brown bushy  aquiline smile  gentle hiVis/sky/gold           longBeard lines hat:maroon
088 deep   broad  curious round  slim  headwrap/silver     lashed/dark  fine   soft     smile  gentle doctor/sky/white         wrinkles hat:gold hoop lips:berry
089 fair   narrow forward heart  slim  sweptFringe/plum    keen/grey    severe slender  smirk  fiery  cape/black/red           scar
090 tan    lanky  aloof   heart  slim  headwrap/espresso   steely/hazel arched slender  lips   stoic  drape/violet/gold        dropEarring hat:teal lips:berry
091 tan    broad  upright square thick shag/iron           almond/dark  thick  soft     smile  stoic  scarf/tan/orange         lines chinTuft sunHat hat:tan
092 bronze even   forward heart  slim  twinBraids/black    lashed/brown sharp  straight toothy fiery  overalls/orange/teal     goggles plaster hoop lips:red fist
093 tan    broad  aloof   square thick slickBack/iron      hooded/hazel bushy  aquiline smile  stoic  suit/teal/gold           lines handlebar
094 deep   even   aloof   heart  slim  headwrap/black      lashed/dark  sharp  soft     smirk  fiery  bathrobe/pink/white      hoop hat:white lips:berry victory
095 light  even   forward oval   slim  curtains/raven      steady/brown thick  slender  level  stoic  tunic/white/sky          headband hat:sky
096 bronze squat  upright soft   slim  twinBraids/silver   steely/dark  arched aquiline warm   stoic  starShawl/violet/gold    lines bowler dropEarring hat:black
097 bronze broad  upright square thick straight/iron       steady/dark  stern  aquiline stern  stoic  hiVis/black/orange       lines hardHat squareGlasses hat:gold
098 fair   broad  forward square thick wild/silver         bright/blue  bushy  straight smile  fiery  bowTie/forest/gold       wrinkles full monocle thumb
099 fair   lanky  aloof   oval   slim  bouffant/silver     steely/grey  arched aquiline cool   stoic  furs/maroon/white        wrinkles tiara dropEarring lips:wine
`;

export const RIVALS = people('npc', TABLE);
