import { grid } from '../../../lib/icon-kit.js';

/** @type {Record<string, import('./jewel.js').Ring>} */
export const ELEMENTAL = {
  fire: {
    hue: 'roO',
    emblem: grid`
      ......R
      ......Rr
      .....RRr
      .....Rorr...R
      ..R.RRoRr..Rr
      ..RrRRooRr.Rr
      .RRrRooooRrRrX
      .RRRooOooRRRrX
      RRRooOYOooRorX
      RRooOYYYOooorX
      RRooYYHYYOoorX
      RRoOYHHHYYOorX
      rRoOYHWWHYOorX
      .rroYHWWHYorX
      ..rroYHHYorX
      ....XrrrrX`,
  },
  water: {
    hue: 'nNb',
    emblem: grid`
      .....Bb
      .....Bb
      ....BBbN
      ....Bbbb
      ...BBbbbN
      ..BBbbbbbN
      ..BbbbbbbN
      .BBWbbbbbNN
      .BWWbbbbbNN
      BBWBbbbbbbNn
      BbWbbbbbbNNn
      BbbbbbbbNNNn
      bbbbbbbNNcNn
      .NbbbNNNccn
      ..NNNccccn
      ....nnnn`,
  },
  earth: {
    hue: '678',
    emblem: grid`
      ......W4
      .....WW43
      .....WW43
      ....WWW433
      ....W9W737
      ...9998777..9
      ...9988767.987
      ..999887776987
      ..9989877698876
      .99888876988776
      .98898777987776
      9988988777877676
      9888887767776666
      GLG888GG77766gE6
      GGGGgGGgggEgggEE
      .gggggggEEEEEEE`,
  },
  wind: {
    hue: 'gGL',
    emblem: grid`
      .......WWLL
      ......WL..LG
      ......LG...G
      ..........LGg
      .WWWWWLLLLGg
      .GGGGGGGggg..LL
      ..............LG
      WWWWWWWWLLLLLLGg
      GGGGGGGGGGggggg
      .
      ..WWWWLLLLL
      ..GGGGGGggLG
      ......LL...G
      ......LG..LGg
      .......GGGgg`,
  },
  lightning: {
    hue: 'yYH',
    emblem: grid`
      .....HHHHHHy
      ....HWHYYYy
      ....HHYYYy
      ...HWYYYy
      ...HHYYy
      ..HWYYYy
      ..HHYYYHHHHHy
      .HHYYYYYYYYy
      .yyyyYYYYYy
      .....HYYYy
      .....HYYy
      ....HYYy
      ....HYy
      ...HYy
      ...Hy
      ...y`,
  },
  ice: {
    hue: 'bCW',
    emblem: grid`
      .......W
      .....W.W.C
      ......WWC
      ..W....W....C
      .WW....W....CC
      ...WW.WWC.CC
      .....WWWCC
      ......WBC
      .....WCCcc
      ...CC.Ccc.cc
      .CC....C....cc
      ..C....C....c
      ......Ccc
      .....C.c.c
      .......c`,
  },
  light: {
    hue: 'OFW',
    emblem: grid`
      .......HY
      .......HY
      ...H........Y
      ....H.HHHY.Y
      .....HWWHHY
      ....HWWWWHHY
      .HH.HWWWWHHY.YY
      .YY.HHWWHHHY.OO
      ....YHHHHHYO
      .....YHHHYO
      ....Y.YYOO.O
      ...Y........O
      .......YO
      .......YO`,
  },
  shadow: {
    hue: 'tuv',
    emblem: grid`
      .....UUVV
      ...UUVVv
      ..UVVvv.....U
      .UVvvvu....UWU
      .UVvvu......U
      UVvvvu
      UVvvvu
      VVvvvu
      Vvvvvuu
      Vvvvvvuu......V
      .vvvvvvuuu..VVv
      .vvvvvvvvVVVVv
      ..uvvvvvvvvvuu
      ...uuvvvvvuuu
      .....uuuuuu`,
  },
  plant: {
    hue: 'EgG',
    emblem: grid`
      ...........LLLLG
      .........LLGGGGg
      LLLG....LGGGLGgg
      LGGGGg..LGGLGggE
      LGLGGGg.GGLGggE
      GGGLGGg.GLgggEE
      .gGGLgg.GgEEEE
      ..gggGgGg
      ....EEGgE
      ......GgE
      ......GgE
      ......GgE
      ....998g877
      ..99888877776
      ..87777776666`,
  },
  metal: {
    hue: '123',
    emblem: grid`
      .....WWWWW4
      .....W44432
      ....W4W33321
      ....43333221
      .....kkkkkk
      .WWWWW4..WWWWW4
      .W44432..W44432
      W4W33321W4W33321
      4333322143333221
      2222211122222111
      .`,
  },
  moss: {
    hue: 'eEg',
    emblem: grid`
      ..........RRr
      ..H......RWrrX
      ..G..H....F9
      ..GLLGLLGGF9
      ..LLLLLGGGGGg
      .LLGLLGGLGGGgg
      LLGGGGGGGGgGggE
      LGGgGGGgGGgggEE
      GGg3gGg2gGg1gE1
      Gg43gGg22g21E11
      g4433g3222211E0
      43333332212111
      .332322221110
      ..2221111000`,
  },
  cinder: {
    hue: 'xqo',
    emblem: grid`
      ......O
      ..O.......Y
      ..o...R...o
      .....Rr......O
      ....33221o1
      ..332221Oo110
      .3322211Y11100
      .32o11oOHo1100
      322OYOYHHYOor0
      2211o11oYr10r0
      2111r111O10000
      .11r1110o000r
      ..00000rr00r
      ....XrRRrX`,
  },
  nettle: {
    hue: 'EGH',
    emblem: grid`
      ............LLH
      .......L.LLLLHg
      ....L..LLLGGHgg
      ....LLLLGLGHGg
      ..L.LLGGGLHGGgg
      ..LLLGLGGHLLggEE
      ..LLGGLGHGGggE
      L.LGLGLHLLLggEE
      LLLGLGHGGgggEEEE
      .LGGLHLLLggEE
      .LGGHGGgggEEEE
      ..GHggggEE
      ..HggEEEEEE
      .LG
      LG`,
  },
  lily: {
    hue: 'pPW',
    emblem: grid`
      .......W
      ......WWP
      ..W...WWP...P
      ..WW.WWWPp.Pp
      ..WWPWWPPpPPp
      ..WWPpWPPMPpp
      W..WPpWPpMPp..p
      WWPpWPHYYPpMPpp
      .WWPpPHYyPMPpp
      ..PPPppYpMppM
      .LGGpPPppMMGGg
      LGGGGGgggggGGgE
      .gGGGgg..gggEE
      bB.ggEE.bBEE.bN`,
  },
  plague: {
    hue: 'ugL',
    emblem: grid`
      ....22211
      ...2211100
      ...2111100
      ...VVvvvuu
      .22221111000
      ...4WWW410
      ...4kkkWWW9
      ...4kLGkWWFF9
      ...4kGgkWFFFF9
      ...34kk4FFFFFF9
      ...1344499999FF9
      ..21133......999
      .2211100......98
      .2111000.......8`,
  },
};
