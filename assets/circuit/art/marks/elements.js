import { grid } from '../../../lib/icon-kit.js';

/** The emblems of the elemental rings, small enough for a line of text. */
export const ELEMENTS = {
  fire: grid`
    ...R
    ..RRr.r
    R.Rorrr
    RRoOorr
    RoOYOor
    roYWYoX
    .rYHYX`,
  water: grid`
    ...B
    ..Bbb
    ..BbN
    .BWbbN
    .BBbbN
    .bbbNN
    ..NNN`,
  earth: grid`
    ...W
    ..WW3
    ..987
    .99877
    .988776
    9888776
    GGgggEE`,
  wind: grid`
    ....WL
    ......L
    WWWWLL
    .
    WWLLG
    .....G
    ...LG`,
  lightning: grid`
    ...HHY
    ..HHY
    .HHY
    HHWYYy
    ..HYy
    .HYy
    .Yy`,
  ice: grid`
    ...W
    .W.W.C
    ..WWC
    WWWBCcc
    ..CCc
    .C.C.c
    ...c`,
  light: grid`
    H..H..Y
    ..WWH
    .WWWHY
    HWWHHYY
    .HHHYO
    ..YYO
    Y..Y..O`,
  shadow: grid`
    ..UUV
    .UVv
    UVv
    UVv
    Vvvu..V
    .vvvVVv
    ..uuuu`,
  plant: grid`
    ....LLG
    ..LLGGg
    .LGGEGg
    .LGEGgg
    .GEGgg
    .Gggg
    G`,
  metal: grid`
    ..WWWW4
    .W444W2
    WWWWW21
    W333211
    433221`,
};
