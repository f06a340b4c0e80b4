// Pictures that more than one tree, or a tree and its emblem, share.
import { grid } from '../powerups/kit.js';

export const BRAIN = grid`
  .....CWWC.CCCc
  ...CWWCCcdCWCccCc
  ..CWCCddcdCCcdCCcc
  .CWCcdCCCdccdCCccdc
  .CCcdCWCccdCCCcddccd
  CWCCcCccdCCccdcCCccd
  CCddccddCCcddccCccdd
  CCCCcdCCccdCCcdccdcd
  cCccdCWCcccCcccddccd
  .cccdCCcddccddcccdd
  ..ddacccccdddaaaaa
  .....ddddddaacdcda
  ..........cdadada
  ..........cda
  ...........da`;

export const SMALL_BRAIN = grid`
  ..WCC.CCc
  .WCCdCCdcc
  WCdCCdCccdd
  CCCcdCcdccd
  cdCccdcccdd
  .ccdccddad
  ......cd`;

export const EYE = grid`
  ...WWWW
  .WWvvvvW4
  WWvWkkvvW4
  WWvkkkVv43
  .4WvVVv43
  ...4433`;

export const CLOVER = grid`
  ..LLG.LGg
  .LLGGELGGg
  LLGGGEGGGgg
  LGGGgEGgggE
  GGggLELggEE
  .EEEEHEEEE
  LLGGLELGGgg
  LGGGgEGGggE
  GGGggEggggE
  .GggEegggE
  ..gEE.gEE`;

export const SMALL_CLOVER = grid`
  .LG.LG.
  LGGEGGg
  GGgEggE
  .EELEE.
  LGGEGgg
  GggEggE
  .gE.gE.`;

export const COIN = grid`
  .HHY.
  HWYYy
  HYZYy
  YYZYZ
  .yyZ.`;
