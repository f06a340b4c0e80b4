export const LEGEND = {
  k: 'ink1',
  S: 'slate2',
  s: 'slate3',
  w: 'slate4',
  W: 'slate5',
  g: 'green2',
  G: 'green3',
  L: 'green4',
  r: 'red2',
  R: 'red3',
  P: 'pink3',
  o: 'gold1',
  y: 'gold2',
  Y: 'gold3',
  H: 'gold4',
  n: 'blue3',
  b: 'blue4',
  B: 'blue5',
  d: 'cyan1',
  c: 'cyan2',
  C: 'cyan3',
};

export const CURSOR = `
  ..WWWW......
  sWWWWWWWWWWW
  sWWWWwwwwwws
  sWWWwkkk....
  sWWWWWWws...
  sWWwwSSS....
  Swwwwwws....
  ..sssss.....`;

export const ICONS = {
  menu: `
    WWWWWWWWWw
    ssssssssss
    ..........
    ..........
    WWWWWWWWWw
    ssssssssss
    ..........
    ..........
    WWWWWWWWWw
    ssssssssss`,
  back: `
    ...W......
    ..WW......
    .WWWWWWw..
    WWwwwwwww.
    .swwssswws
    ..ss....ws
    ...s....Ws
    .......Wws
    ..WWWWWws.
    ..ssssss..`,
  delete: `
    ...wWWs...
    WWWWWWwwws
    sssssssSSS
    ..........
    .WwSwwSsS.
    .WwSwwSsS.
    .WwSwwSsS.
    .WwSwwSsS.
    .WwSwwSsS.
    ..wssssS..`,
  check: `
    ..........
    ........LL
    .......LGg
    ......LGGg
    LL...LGGg.
    LGG.LGGg..
    gGGLGGg...
    .gGGGg....
    ..gGg.....
    ...g......`,
  cross: `
    .P......P.
    PPR....PRR
    .RRR..PRr.
    ..RRRPRr..
    ...RRRr...
    ...PRRR...
    ..PRrrRR..
    .PRr..rRR.
    RRr....rRr
    .r......r.`,
  tie: `
    ..........
    .WWWWWWWw.
    .wwwwwwws.
    .ssssssss.
    ..........
    ..........
    .WWWWWWWw.
    .wwwwwwws.
    .ssssssss.
    ..........`,
  star: `
    ....HY....
    ....HY....
    ...HHYy...
    HHHHYYYYYy
    .YYHYYYyy.
    ..YYYYyy..
    ..HYYYYy..
    .HYYyyYYy.
    .YYy..oyy.
    .yo....oo.`,
  crown: `
    ..........
    H...HY...Y
    H...HY...y
    HY.HYYy.Yy
    HYYHYYyYYy
    HYYYPRYYyy
    YCYYRrYYCy
    yyyyyyyyoo
    HHYYYYYyyo
    yyyyyooooo`,
  lock: `
    ...WWws...
    ..Wssssw..
    ..W....s..
    ..w....s..
    HHHHHHYYYy
    HYYYkkYYyo
    HYYYkkYYyo
    HYYYYkYYyo
    YYYYYkYyyo
    yyyyoooooo`,
  up: `
    ....LG....
    ...LLGG...
    ..LLGGGg..
    .LLGGGGGg.
    LLGGGGGGGg
    gggLGGgggg
    ...LGGg...
    ...LGGg...
    ...LGGg...
    ...gggg...`,
  down: `
    ...PPPR...
    ...PRRr...
    ...PRRr...
    ...PRRr...
    PPPPRRRRRr
    RPRRRRRRrr
    .RRRRRRrr.
    ..RRRRrr..
    ...RRrr...
    ....rr....`,
  left: `
    ......WW..
    .....WWs..
    ....WWws..
    ...WWWws..
    ..WWWWws..
    ..swwwws..
    ...swwws..
    ....swws..
    .....sws..
    ......ss..`,
  right: `
    ..WW......
    ..WWW.....
    ..WWWW....
    ..WWWWw...
    ..WWWWww..
    ..Wwwwss..
    ..Wwwss...
    ..Wwss....
    ..Wss.....
    ..ss......`,
  warning: `
    ....HY....
    ...HYYy...
    ...HkkY...
    ..HYkkYy..
    ..HYkkYy..
    .HYYkkYYy.
    .HYYYYYYy.
    HYYYkkYYYy
    HYYYYYYYYy
    yyyyyyyyoo`,
  globe: `
    ...BBLG...
    .LLBBGGGg.
    .LGGBBGGg.
    BGGGBbbGgn
    BBGBbbbbbn
    BBbGGbbGgn
    bbbGGgbGgn
    .bbGgbbgn.
    .nbbgbnnn.
    ...nnnn...`,
  point: `
    ..........
    ..WWCCCc..
    .WCWCCcCc.
    WCCWCCcccd
    CcccCcdddd
    .CcCCccdd.
    ..CcCcdd..
    ...CCcd...
    ....cd....
    ..........`,
};
