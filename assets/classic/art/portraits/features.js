import { part } from './part.js';

export const EYES = {
  bright: part(15, 21)`
    ..kkkkk.......kkkkk
    .kvwjwkk.....kjwkvk
    ..wwjkjw.....wjkjw
    ...wiiiw.....wiii`,
  lashed: part(15, 21)`
    k.kkkkk.......kkkkk.k
    .kkvjwkk.....kjwkvkk
    ..wwjkjw.....wjkjw
    ...wiii.......iii`,
  doe: part(15, 21)`
    k..kkkk.......kkkk..k
    .kkkjjkk.....kkjjkkk
    ..vwjwjw.....wjwjv
    ..wwjkjw.....wjkjw
    ...wiii.......iii`,
  steely: part(15, 20)`
    k.hhhh.........hhhh.k
    .kkkkkkk.....kkkkkkk
    ..vwjwkk.....kjwkvk
    ..hwiiiw.....wiiiw
    ...hhhh.......hhhh`,
  steady: part(15, 21)`
    ..kkkkk.......kkkkk
    .kvwjwkk.....kjwkvk
    ..wwijiw.....wijiw
    ...hhhh.......hhhh`,
  keen: part(15, 21)`
    .kkkkkk.......kkkkkk
    ..vwjwkk.....kjwkvk
    ..swijiw.....wijiw
    ...hhhh.......hhhh`,
  almond: part(15, 21)`
    ..kkkkk.......kkkkk
    kkvwjwkk.....kjwkvkk
    ..hwjjjw.....wjjjw`,
  hooded: part(15, 20)`
    ...hhhh.......hhhh
    ..skkkks.....skkkks
    .kkwjwkk.....kjwkvkk
    ..vwijiw.....wijiv
    ...ssss.......ssss`,
  kind: part(15, 21)`
    ...kkkk.......kkkk
    ..kwjwkk.....kjwkvk
    .kvwijiw.....wijiwk
    ...hhhh.......hhhh`,
  shut: part(15, 21)`
    ...xxx.........xxx
    ..xxxxx.......xxxxx
    .kkxxxxk.....kxxxxkk
    ..kkkkk.......kkkkk
    ...lll.........lll`,
  smiling: part(15, 20)`
    ...xxxx.......xxxx
    ..xkkkkx.....xkkkkx
    ..kkkkkk.....kkkkkk
    .kkxxxxk.....kxxxxkk
    ...lll.........lll`,
  wincing: part(15, 21)`
    ..kkxx.........xxkk
    ..xkkkkx.....xkkkkx
    ..xxxkkk.....kkkxxx
    ..kkkkx.......xkkkk
    ...lll.........lll`,
  downcast: part(15, 21)`
    ....sss.......sss
    ..kkkkkk.....kkkkk
    .kvwjkjw.....wjkjvk
    ...wiii.......iii`,
  glaring: part(15, 21)`
    ..kkkk.........kkkk
    .kwwwkkk.....kkkwwk
    ..wwwjww.....wwjww
    ...ssss.......ssss`,
};

export const BROWS = {
  fine: part(16, 18)`
    ..eeee........eeee
    .e....e.....ee....e`,
  arched: part(16, 17)`
    ..eee.........eee
    .e...ee.....ee...e`,
  level: part(16, 18)`
    .eeeeee.....eeeeee
    e.................e`,
  thick: part(16, 18)`
    .eeeeee.....eeeeee
    eeeeeee.....eeeeeee`,
  stern: part(16, 18)`
    eeeee.........eeeee
    .eeeeee.....eeeeee
    .....eee...eee`,
  sharp: part(16, 18)`
    .eee...........eee
    e...eee.....eee...e`,
  severe: part(16, 17)`
    .ee.............ee
    e..eee.......eee..e
    .....eee...eee`,
  bushy: part(15, 17)`
    ...3333.......3333
    .3322222.....2222233
    22111.11.....11.11122`,
};

export const UPSET_BROWS = {
  light: {
    scowling: part(16, 17)`
      .ee.............ee
      ...ee.........ee
      .....ee.h.h.ee
      ......e.h.h.e`,
    pleading: part(16, 16)`
      ......e.....e
      ....ee.......ee
      .eee...........eee`,
  },
  heavy: {
    scowling: part(16, 17)`
      eee.............eee
      .eeee.........eeee
      ...eeee.h.h.eeee
      .....eeeh.heee`,
    pleading: part(16, 16)`
      .....ee.....ee
      ...eeee.....eeee
      eeeeee.......eeeeee
      eee.............eee`,
  },
};

export const NOSES = {
  button: part(24, 26)`
    .l
    .lbh
    .hss`,
  straight: part(23, 23)`
    ..l.h
    ..l.h
    ..l.sh
    ..l.hs
    .bllbs
    hsbhss
    ..hhh`,
  slender: part(24, 24)`
    .l.h
    .l.h
    .lbs
    .lbhs
    .sss`,
  broad: part(22, 24)`
    ...l.h
    ...l.h
    .hbllbhs
    hbblbbhhs
    .sohhhos
    ..hhhhh`,
  soft: part(23, 25)`
    ..l.h
    .bllbh
    hbbbbhs
    .sshss`,
  aquiline: part(23, 22)`
    ..l.s
    ..l.hs
    ..llhs
    ..lbbhs
    ..lbbhs
    hbllbhs
    sshbhss
    ..sssh`,
};

export const MOUTHS = {
  level: part(22, 32)`
    hmmmmmmh
    ..llbb
    ..hhhh`,
  smile: part(21, 31)`
    .m......m
    ..mmmmmm
    ...nnnn`,
  smirk: part(22, 31)`
    .......m
    .mmmmmm
    ..nnn`,
  stern: part(21, 32)`
    ..mmmmmm
    .mh....hm
    ...hhhh`,
  full: part(21, 30)`
    .
    .m.ssss.m
    ..mmmmmm
    ..hnnnnh
    ...hhhh`,
  lips: part(22, 31)`
    ..nnnn
    mmmmmmmm
    .hnnnnh`,
  warm: part(21, 31)`
    .m.nnnn.m
    ..mmmmmm
    ...nnnn`,
  cool: part(22, 31)`
    .......m
    .mmmmmm
    ..nnnn`,
  small: part(23, 31)`
    m....m
    .mmmm
    ..nn`,
  toothy: part(21, 30)`
    m........m
    .mmmmmmmm
    ..mwwwwm
    ...nnnn`,
  grin: part(20, 30)`
    m..........m
    .mmmmmmmmmm
    .mwwwwwwwvm
    ..mmwwwvmm
    ....mmmm`,
  laugh: part(20, 30)`
    .mmmmmmmmmm
    .mwwwwwwwvm
    ..qqqqqqqq
    ..mqqrrqqm
    ...mrrrrm
    ....mmmm`,
  pleased: part(20, 29)`
    ...........h
    .m........m
    ..mmmmmmmmm
    ..mwwwwwvm
    ...mmmmmm
    ....hhhh`,
  frown: part(22, 31)`
    ..mmmm
    .mnnnnm
    m.hhhh.m`,
  gritted: part(21, 31)`
    ..mmmmmm
    .mwwwwwwm
    .mvvvvvvm
    ..mmmmmm`,
  groan: part(21, 31)`
    ..mmmmmm
    .mqqqqqqm
    .qqrrrrqq
    .m.hhhh.m`,
};

export const SWEAT_DROP = part(33, 13)`
  ..t
  .tdt
  .tdt
  tdwct
  tdcct
  .ttt`;

export const GLINT = part(38, 12)`
  ...y
  ...y
  ..ywy
  yywwwyy
  ..ywy
  ...y
  ...y`;
