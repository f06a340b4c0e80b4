// Most outfits are drawn as their left half.
import { bothSides, part } from './part.js';

export const OUTFITS = {
  track: bothSides(
    part(2, 37)`
      .............DD
      ............DDCA
      ............DCCCA
      .........ZZYACCCCA
      .....ZZZZYYCABCCCCA
      ...ZZYYYDDDCCABBCCCYA
      ..ZYYDDDDCCCCCAABBBCYA
      .ZYDDDCCCCCCCCCCAAABCv
      .YDDCCCCCCCCCCCCCCCCBu
      ZYDCCCBCCCCCCCCCCCCCBv
      YDCCCBBCCCCCCCCCCCCCBu`,
  ),
  jersey: bothSides(
    part(3, 40)`
      ...........ZZ
      .......DDDDYZZ
      ....DDDDDCCBYZZ
      ..DDZZDCCCCCBYZZ
      .DDCZZCCCCCCCBYZZY
      .DCCZYCCCCCCCCBXYZZY
      DDCBZYCCCCCCCCCCBXYZZ
      DCCBZYCCCCCCCCCCCCBXY`,
  ),
  crew: bothSides(
    part(4, 40)`
      ...........ZZ
      .......DDDCYZZ
      ....DDDDDCCBYZZY
      ..DDDDCCCCCCBXYYZZZY
      .DDCCCCCCCCCCCBBXXXX
      .DCCCCCCCCCCCCCCCBBB
      DDCCBCCCCCCCCCCCCCCC
      DCCBBCCCCCCCCCCCCCCC`,
  ),
  hoodie: bothSides(
    part(3, 35)`
      .........DDD
      .......DDDCBA
      ......DDCCBAAA
      ......DCCCBAAAA
      ......DDCCCBAAA
      ......BDDCCCBBAA
      ....DDABCDDDCCBBA
      ..DDDCCABBCCDDDCCBA
      .DDCCCCCAABBBCCCDDCBA
      .DCCCCCCCCAAABBZBBCCB
      DDCCCCCCCCCCCBAZAAAAA
      DCCCBCCCCCCCCCCZBCCCC
      DCCBBCCCCCCCCCCYBCCCC`,
  ),
  blazer: bothSides(
    part(2, 38)`
      ..............ZZ
      ............DAZZZ
      .........DDDDAYZZZ
      .....DDDDCADDCAYZZZ
      ..DDDDCCCCADCCAYYZZZ
      .DDCCCCCCCADDCCAXYZXY
      .DCCCCCCCCCAADCCAXXYYX
      DDCCCCCCCCADDCCCCAYZZY
      DCCCBCCCCCCADDCCCCAYZY
      DCCBBCCCCCCCAADCCCCAYY`,
  ),
  rollneck: bothSides(
    part(3, 37)`
      .............ZY
      .............ZYYX
      .............ZYYYXXXX
      ..........DDAYZZYYYYY
      ......DDDDDCAXYYZZYYY
      ...DDDDDCADCCAXXXXXXX
      .DDDCCCCCADCCAYYYYYYY
      .DCCCCCCCCADCCAYZZYYY
      DDCCCCCCCCADCCAYYYYYY
      DCCCBCCCCCCADCCAYYYYY
      DCCBBCCCCCCADCCAYYYYY`,
  ),
  techSuit: bothSides(
    part(1, 37)`
      ...............DC
      ...............DCCB
      ...............DCCCBBBA
      ....ZZZZZ....DAZZYYYYCA
      ..ZZZYYYYYXDDDCABBBBBBA
      .ZZYYYYYYYXADCCCAAAAAAA
      .ZYYYYYYYXXACCCCCCCCCCB
      ZZYYYYYXXXACCdccccCCCCB
      YXXXXXXXAACCCCCCCCcCCCB
      .AAAAAAABCCCCCCCCCCcCCB
      .DCCCBBCCCCCCCCCCCCcCCB`,
  ),
  bomber: bothSides(
    part(2, 38)`
      ............ZZY
      ...........ZZYYX
      .........DAZYYYYX
      .....DDDDDCAXYYYYX
      ...DDDDCCCCCAXXYYYA
      ..DDCBDCCCCCCAAXXYAvv
      .DDCCBDCCCCCCCCAADAwww
      .DCCBDCCCZZZYCCCCDAvww
      DDCCBDCCCYYYXCCCCDAvww
      DCCBBCCCCCCCCCCCCDAvww`,
  ),
  polo: bothSides(
    part(3, 38)`
      .............ZZ
      ............ZZZY
      .........DDXZZZZY
      .....DDDDDCXYZZZZY
      ..DDDDDCCCCCXYZZZZY
      .DDDCCCCCCCCBXYZZYXY
      .DCCCCCCCCCCCBXYXXBCB
      DDCCCCCCCCCCCCBXBBCCw
      DCCCBCCCCCCCCCCCCCCCB
      DCCBBCCCCCCCCCCCCCCCw`,
  ),
  tank: [
    part(4, 39)`
      ............bbbhhhssssssshhh
      .........ADZbbbbhhhhhssshhhhYCA
      .....bllADCZbbbbbbbbbhhhhhhhYCBAbbh
      ...bllllADCZbhhhbbbbbbbbssshYCBAbbbhh
      ..bllbbbADCZbbbbhhbbbbhhbbbhYCBAbbbbhs
      .bllbbbbADCCZZbbbbbbbbbbbhYYCCBAhbbbhhs
      .blbbbbhADCCCCZZZZZZZYYYYYCCCCBAhbbbhhs
      bbbbbbhADCCCCCCCCCCCCCCCCCCCCCBBAshhhhhs
      bbbbhhsADCCCCCCCCCCCCCCCCCCCCBBBAshhhhss`,
  ],
  parka: bothSides(
    part(2, 35)`
      .........Z.ZZ
      .......ZZZZZYY
      ......ZZZYZZYYX
      .....ZZYZZZYYXX
      ......ZZZYZZYYXX
      .....YZYZZZYZZYXX
      ....DAYYYZYZZYZYYX
      ..DDDCAXYYYYYZZYZYX
      .DDCCCCAXXYXYYYYYYYXA
      .DCCCCCCAAXXXYXYYXYXAv
      DBBBBBBBBBAAAXXXXXXABu
      DDDDCCCCCCCCCAAAAAACBv
      DCCCCCCCCCCCCCCCCCCCBu`,
  ),
};
