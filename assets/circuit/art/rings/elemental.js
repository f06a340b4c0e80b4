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
};
