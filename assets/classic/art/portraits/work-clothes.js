// Outfits that tell a trade, most of them made over one of the plain outfits.
import { OUTFITS } from './outfits.js';
import { bothSides, part } from './part.js';

/** @typedef {import('./part.js').Part} Part */

/** @type {(parts: Part[], swaps: Record<string, string>) => Part[]} */
const dyed = (parts, swaps) =>
  parts.map((piece) => ({
    ...piece,
    rows: piece.rows.map((row) => row.replace(/./g, (key) => swaps[key] ?? key)),
  }));

const TO_CLOTH = { X: 'B', Y: 'C', Z: 'D' };
const JACKET = dyed(OUTFITS.blazer, { X: 'u', Y: 'v', Z: 'w' });
const [TOP, SHIRT] = [dyed(OUTFITS.crew, TO_CLOTH), dyed(OUTFITS.polo, { ...TO_CLOTH, X: 'A' })];

const SHAWL = [
  ...bothSides(part(1, 38)`
    .............DDD
    ..........DDDDCCC
    .......DDDDCCBCCCC
    ....DDDDCCCCCCBBCCCC
    ..DDDCCCBBCCCCCCBBCCCC
    .DDCCCCCCCBBBCCCCCBBCCC
    .DCCCCCCCCCCCBBBCCCCBBB
    DCZZZZCCCCCCCCCCBBBCCCC
    ZZYYYYZZZZCCCCCCCCCCZZY
    YYCCCCYYYYZZZZZZZZZZYYX`),
  part(23, 42)`yg gf`,
];

export const WORK_CLOTHES = {
  suit: [...JACKET, part(22, 42)`WZYW .YX .ZY ZYYX ZYYX ZYYX`],
  bowTie: [...JACKET, part(19, 41)`ZZY....YYX ZYYYZYYYXX ZYYXYXYYXX YXX....XXX`],
  apron: [
    ...TOP,
    ...bothSides(part(13, 40)`
      ZY
      ZY
      ZY
      .ZY
      .ZY
      .ZZZZZZZZZZ
      .ZYYYYYYYYY
      ZZYYYYYXXXX`),
  ],
  overalls: [
    ...SHIRT,
    ...bothSides(part(10, 41)`
      ZZY
      ZYYX
      .ZYX
      .ZYYX
      ..ygX
      ..gfZZZZZZZZZZ
      ..ZYYYYYYYYYYY`),
  ],
  scarf: [
    ...TOP,
    part(12, 37)`
      ..ZZY..............YYX
      .ZZZYYY..........YYYXXX
      .ZYZZZYYYYYYYYYYYYYXXXX
      ZZXYYZZZZZZZZYYYYYXXXYXX
      ZZZXXYYYYYYYYYYXXXXYYYXX
      .YZZZXXXXXXXXXXXYYYYYXX
      ..WWWWZZZZZYYYYYYYXXX
      ..ZZYYWXXXXXXXXXXX
      ..XXXXW
      ..ZZYYW
      ..XXXXW`,
  ],
  cape: bothSides(part(1, 29)`
    ..DD
    ..DCDD
    ...DXXDD
    ...DCXXXD
    ....DXXXXD
    ....DCXXXXX
    .....DXXXXXX
    ......DXXXXXX
    .......DXXXXXX
    ........DCXXXXX
    .......AADCXXXXX
    ....DDDDCAACCXXXB
    ..DDDCCCCCCCCCygBBBB
    .DDCCCCCCCCCCZgfgBBBBBB
    .DCCCCBCCCCCZYABBggBBBB
    DDCCCBCCCCCZYACCCCCgggg
    DCCCCBCCCCCZYACCCCCCCCC
    DCCCBCCCCCZYACCCCCCCCCC
    DCCCBCCCCCZYACCCCCCCCCC`),
  doctor: [
    ...OUTFITS.blazer,
    part(12, 39)`
      ..k..................k
      .k....................k
      .k....................k
      k......................k
      k......................k
      .k.....................k
      kwvk..................k.k
      kvuk..................u.u
      .kk`,
  ],
  hiVis: [
    ...SHIRT,
    ...bothSides(part(8, 40)`
      ...wwY
      ZZZwwYX
      ZYYwwYYX
      ZYYwwYYYX
      .ZYwwYYYYXX
      .ZYwwYYYYYYXX
      .wwwwwwwwwwwwwv
      .vvvvvvvvvvvvvvu`),
  ],
  shawl: SHAWL,
  starShawl: [...SHAWL, ...bothSides(part(8, 40)`......Z . .Z ZwZ.....w .Z`)],
  gown: bothSides(part(4, 39)`
    ............bbw
    .........bbbbbvw
    .....blllbbbbbbvw.w
    ...bllllbbbhhbbhuwvw
    ..bllbbbbbbbbhhbbuhv
    .ZZZZZZbbbbbbbbbbbbb
    ZZYYYYYZZZZZZbbbbbbb
    YYXDDCCYYYYYYZZZZZbb
    bbhADCCCCCCCCYYYYYZZ`),
  furs: [
    ...TOP,
    ...bothSides(part(1, 37)`
      .........ZZ.ZZ
      ......ZZZZZZZYY
      ...Z.ZZZYZZZYYX
      ..ZZZZYZZZYZZYXw
      .ZZZYZZZYZZZYYXvw
      .ZYZZZYZZZYZZYX.uwv
      ZZZZYZZZYZZZYYXw..uwvwv
      ZYZZZYZZZYZZYYXvw
      YZZYZZYZZZYZZYYXuwv
      YYZYYZYYZYYZYYYX..uwvwv
      XYYXYYXYYXYYYXYX`),
  ],
  drape: [
    ...TOP,
    part(8, 39)`
      ....DDZZ
      .DDDDCCYZZ
      DDCCBCCCYYZZ
      ADCCCBCCCCYYZZ
      .ADCCCBBCCCCYYZZZ
      ..ADCCCCBBCCCCYYYZZZ
      ...ADDCCCCBBCCCCCYYYZZZ
      ....AADCCCCCBBCCCCCCYYYZZY
      ......ADDCCCCCBBBCCCCCCYYYYYX`,
  ],
  tunic: [
    ...TOP,
    ...bothSides(part(16, 38)`
      ZZ
      DCZZZZZY
      DCCCCCCY
      BCCCCCCY
      .ABBBBBY
      ..CCCZZZ
      .......Y
      .....ZZZ
      .......Y
      .....ZZZ`),
  ],
  bands: [
    ...TOP,
    ...bothSides(part(11, 39)`
      ....ww
      .ZZYvww
      ZZYYXvwwwwwww
      ZYYYXCuvvvvvv
      ZYYYXCCCCuwwu
      ZYYYXCCCCuwwu
      ZYYYXCCCuwwwu
      ZYYYXCCCuwwvu
      ZYYYXCCCCuuuC`),
  ],
  stripes: TOP.map((half) => ({
    ...half,
    rows: half.rows.map((row, y) => (y % 4 > 1 ? row.replace(/[CD]/g, 'Z').replace(/B/g, 'Y') : row)),
  })),
  floral: [...SHIRT, ...bothSides(part(6, 42)`....Z ...ZgY ....Y....Z Z.......ZgY gY.......Y Y`)],
  cardigan: [
    ...OUTFITS.crew,
    ...bothSides(part(13, 39)`
      ..DZZ
      .DCZZZ
      .ADCZZZY
      ..ADCZZZZYX
      ...ADCYZYXY
      ....ADCYYYY
      .....ADDCYY
      ......AADCY
      ........ADg`),
  ],
  tapeMeasure: [...OUTFITS.crew, ...bothSides(part(13, 39)`.yg yyg kgg ygg kkg ygg kgg ygg kkg`)],
  whistle: [...SHIRT, ...bothSides(part(17, 43)`Z .ZZ ...ZZ`), part(21, 45)`.wwwwwv wwkvuuu vvvu`],
  uniform: [
    ...SHIRT,
    ...bothSides(part(5, 40)`....ZZZZ ZZZZYYYX YYYXX`),
    part(22, 43)`.ZY ZYYX.....ygwgf ZYYX......ggf ZXXX Y..X`,
  ],
  bathrobe: [
    ...TOP,
    ...bothSides(part(12, 38)`
      ..ZZZ
      .ZZZYY
      .ZZYYYXh
      .XZZYYYXhhhh
      ..XZZYYYXbbb
      ...XZZYYYXbb
      ....XZZYYYXb
      .....XZZYYYX
      ......XXZZYY
      ........XZZY`),
  ],
  trenchCoat: [
    ...TOP,
    ...bothSides(part(9, 34)`
      DDD
      DCCDD
      .DCCCDD
      .DCCCCCD
      ..DCCCCCD
      ..ADCCCCCD
      ...AACCCCCD
      ..DDDACCCCCD
      ..ADCCCCCCCCDAA
      ...ADCCCCCCCCDA
      ....AADCCCCCCCA
      ......AADCCCCCA
      ........AADCCCA
      ..........AADCA`),
    part(12, 42)`.Z ZgY .Y`,
  ],
};
