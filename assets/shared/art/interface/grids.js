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
    ....LG....
    ...LLGG...
    ..LLGGGg..
    .LLGGGGgg.
    ....LG....
    ....Lg....
    Ww..Gg..Ws
    Ww......ws
    WWWWWWWWws
    wsssssssss`,
  book: `
    .Ccccccccd
    Cdcccccccd
    CdcHHYYycd
    CdcYYyyocd
    Cdcccccccd
    Cdcccccccd
    Cddddddddd
    cWWWWYWWw.
    cwwwwYwws.
    .ddddydddd`,
  speech: `
    ..WWWWWW..
    .WWWWWWWW.
    WWnnnnnnWw
    WWWWWWWWWw
    WWnnnnWWww
    WWWWWWWWww
    .wWWWWwws.
    ..WWwsss..
    .WWs......
    .ws.......`,
  flame: `
    .....R....
    ....RR....
    ...RRr....
    ..RRYRr.R.
    .RRYYRrRRr
    .RYYYYRRRr
    RRYYHYYYRr
    RYYHWHHYRr
    .RYHWWHYr.
    ..rYHHYr..`,
  play: `
    WkWWkkWWkw
    ssssssssss
    nnnHnnnnnn
    nnnHHYnnnn
    nnnHYYYYnn
    nnnHYYyynn
    nnnYyynnnn
    nnnynnnnnn
    ssssssssss
    WkWWkkWWkw`,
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
