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
  ...WWWW......
  Ww.WWWWWWWWWW
  Ww.WWWWwwwwws
  Ww.WWWWS.....
  Ww.WWwWWWw...
  ws.wWWsSS....
  ss.swwwws....
  ....sssS.....`;

export const ICONS = {
  settings: `
    ....WW....
    .WW.WW.WW.
    .WWWWWWWs.
    ..WWs.WW..
    WWWs...WWs
    WWW....Wss
    ..WW..Ws..
    .WWWWWWss.
    .Ws.Ws.ss.
    ....ss....`,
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
    WWWwwwwww.
    .swwsssWws
    ..sw...sWs
    ...s....Ws
    .......Wws
    ...WWWWws.
    ...sssss..`,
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
    .PR....PR.
    PRRR..PRRr
    RRRRRPRRrr
    .rRRRRRrr.
    ..rRRRRr..
    ..PRRRRR..
    .PRRrrRRR.
    PRRrrrrRRr
    RRrr..rrrr
    .rr....rr.`,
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
    ....HY....
    H...HY...Y
    HY.HYYy.Yy
    HYYHYYyYYy
    HYYYRRYYyy
    HYYYrrYYyy
    YYYYYYYyyy
    oooooooooo
    HHYYYYYyyo
    ..........`,
  lock: `
    ...WWws...
    ..Wssssw..
    ..W....s..
    ..w....s..
    HHHHHHYYYy
    HYYYYYYYyo
    HYYYkkYYyo
    HYYYkkYYyo
    YYYYyyYyyo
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
  export: `
    ....WW....
    ...WWWW...
    ..WWWWWW..
    .WWsWWsWW.
    ....WW....
    ....WW....
    Y...ss...y
    Y........y
    YYYYYYYYYy
    yyyyyyyyyo`,
  book: `
    .WWW..WWW.
    WWWWwwWWWW
    WssWwwWssW
    WWWWwwWWWW
    WssWwwWssW
    WWWWwwWWWW
    WWWWwwWWWW
    rwwwsswwwr
    RRRRrrRRRR
    ....rr....`,
  speech: `
    .WWWWWWWW.
    WWWWWWWWWw
    WWWWWWWWWw
    WkWWkWWkWw
    WWWWWWWWWw
    WWWWWWWWww
    .wWWwwwww.
    ..WWw.....
    .WWw......
    .w........`,
  flame: `
    ....R.....
    ....RR....
    ...RRR..R.
    .R.RRRR.R.
    .RRRYRRRR.
    RRRYYYRRRr
    RRYYHYYRRr
    RRYHHHYRrr
    .rYHHHYrr.
    ..rYYYrr..`,
  play: `
    WWWWWWWWWw
    W........w
    W..Y.....w
    W..YYY...w
    W..YYYYy.w
    W..YYy...w
    W..y.....w
    W........w
    wwwwwwwwww
    ...ssss...`,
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
    .WWCWCCcc.
    WWCWWCCccd
    ccccCcdddd
    .CCcCCccd.
    ..CcCCcd..
    ...CCcd...
    ....cd....
    ..........`,
};
