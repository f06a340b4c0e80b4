import { part } from './part.js';

export const EYES = {
  bright: part(
    15,
    20,
    `
    ...kkkk.......kkkk
    ..kkjjkk.....kkjjkk
    .kvwwkjv.....vwkjvk
    ..wwjkjw.....wjkjw
    ...wiiiw.....wiii`,
  ),
  lashed: part(
    15,
    21,
    `
    k.kkkkk.......kkkkk.k
    .kkvjwkk.....kjwkvkk
    ..wwjkjw.....wjkjw
    ...wiii.......iii`,
  ),
  steady: part(
    15,
    21,
    `
    ..kkkkk.......kkkkk
    .kvwjwkk.....kjwkvk
    ..wwijiw.....wijiw
    ...hhhh.......hhhh`,
  ),
  keen: part(
    15,
    21,
    `
    .kkkkk.........kkkkk
    ..vwjkkk.....kkjkvk
    ..swikww.....wwikw
    ...hhhh.......hhhh`,
  ),
  almond: part(
    15,
    21,
    `
    ..kkkkk.......kkkkk
    kkvwjwkk.....kjwkvkk
    ..hwjjjw.....wjjjw`,
  ),
  hooded: part(
    15,
    20,
    `
    ...ssss.......ssss
    ..shhhhs.....shhhhs
    .kkkkkkk.....kkkkkk
    ..wwjkiw.....wjkiw
    ...hhhh.......hhhh`,
  ),
  kind: part(
    15,
    21,
    `
    ...kkkk.......kkkk
    ..kwjwkk.....kjwkvk
    .kvwijiw.....wijiwk
    ...hhhh.......hhhh`,
  ),
  shut: part(
    15,
    22,
    `
    ..hhhhh.......hhhh
    .kk....k.....k....k
    ..kkkkk.......kkkk`,
  ),
  smiling: part(
    15,
    21,
    `
    ...kkkk.......kkkk
    ..kkhhkk.....kkhhkk
    .kk....k.....k....k
    ...hhh.........hhh`,
  ),
  wincing: part(
    15,
    21,
    `
    ..kkk...........kkk
    ...hkkkk.....kkkkh
    ..kkkkh.......hkkkk
    ...hh...........hh`,
  ),
  downcast: part(
    15,
    21,
    `
    ....sss.......sss
    ..kkkkkk.....kkkkk
    .kvwjkjw.....wjkjvk
    ...wiii.......iii`,
  ),
  glaring: part(
    15,
    21,
    `
    ..kkkk.........kkkk
    .kwwwkkk.....kkkwwk
    ..wwwjww.....wwjww
    ...ssss.......ssss`,
  ),
};

export const BROWS = {
  fine: part(
    16,
    18,
    `
    ..eeee........eeee
    .e....e.....ee....e`,
  ),
  arched: part(
    16,
    17,
    `
    ..ee...........ee
    .e..ee.......ee..e
    e.....e.....e`,
  ),
  level: part(
    16,
    18,
    `
    .eeeee.......eeeee
    ee..eee.....eee..ee`,
  ),
  thick: part(
    16,
    18,
    `
    .eeeeee.....eeeeee
    eeeeeee.....eeeeeee`,
  ),
  stern: part(
    16,
    18,
    `
    eeeee.........eeeee
    .eeeeee.....eeeeee
    .....eee...eee`,
  ),
  bushy: part(
    15,
    17,
    `
    ...3333.......3333
    .3322222.....2222233
    22111.11.....11.11122`,
  ),
};

export const NOSES = {
  button: part(
    24,
    26,
    `
    .l
    .lbh
    .hss`,
  ),
  straight: part(
    23,
    23,
    `
    ..l.h
    ..l.h
    ..l.sh
    ..l.hs
    .bllbs
    hsbhss
    ..hhh`,
  ),
  slender: part(
    24,
    24,
    `
    .l.h
    .l.h
    .lbs
    .lbhs
    .sss`,
  ),
  broad: part(
    22,
    24,
    `
    ...l.h
    ...l.h
    .hbllbhs
    hbblbbhhs
    .sohhhos
    ..hhhhh`,
  ),
  soft: part(
    23,
    25,
    `
    ..l.h
    .bllbh
    hbbbbhs
    .sshss`,
  ),
  aquiline: part(
    23,
    22,
    `
    ..l.s
    ..l.hs
    ..llhs
    ..lbbhs
    ..lbbhs
    hbllbhs
    sshbhss
    ..sssh`,
  ),
};

export const MOUTHS = {
  level: part(
    22,
    32,
    `
    hmmmmmmh
    ..llbb
    ..hhhh`,
  ),
  smile: part(
    21,
    31,
    `
    .m......m
    ..mmmmmm
    ...nnnn`,
  ),
  smirk: part(
    22,
    31,
    `
    .......m
    .mmmmmm
    ..nnn`,
  ),
  stern: part(
    21,
    32,
    `
    ..mmmmmm
    .mh....hm
    ...hhhh`,
  ),
  full: part(
    21,
    31,
    `
    ...ssss
    .mmmmmmmm
    ..nnnnnn
    ...hhhh`,
  ),
  lips: part(
    22,
    31,
    `
    ..nnnn
    .mmmmmm
    ..nnnn`,
  ),
  small: part(
    23,
    31,
    `
    m....m
    .mmmm
    ..nn`,
  ),
  toothy: part(
    21,
    31,
    `
    .mmmmmmmm
    ..mwwwwm
    ...nnnn`,
  ),
  grin: part(
    20,
    30,
    `
    .m........m
    .mmmmmmmmmm
    ..mwwwwwvm
    ...mmmmmm
    ....nnnn`,
  ),
  laugh: part(
    21,
    30,
    `
    m........m
    .mmmmmmmm
    .qwwwwwwq
    ..qqrrqq
    ...mmmm`,
  ),
  pleased: part(
    21,
    30,
    `
    .........m
    .mmmmmmmm
    ..mwwwwm
    ...nnnn`,
  ),
  frown: part(
    22,
    31,
    `
    ..mmmm
    .mnnnnm
    m.hhhh.m`,
  ),
  gritted: part(
    21,
    31,
    `
    ..mmmmmm
    .mwwwwwwm
    .mvvvvvvm
    ..mmmmmm`,
  ),
  groan: part(
    22,
    31,
    `
    ..mmmm
    .mqqqqm
    .mqrrqm
    ..nnnn`,
  ),
};

export const SWEAT_DROP = part(
  33,
  13,
  `
  ..t
  .tdt
  .tdt
  tdwct
  tdcct
  .ttt`,
);
