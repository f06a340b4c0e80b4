// Pictures that more than one tree, or a tree and its emblem, share.
import { grid } from '../../../lib/icon-kit.js';

export const BRAIN = grid`
  ......CWWC.CCCc
  ...CWWCCCcaCWCccC
  ..CWCaCCccaCCcaCCc
  .CWCcaCcaacccaCWCcc
  .CCcaCCcaCCcaaCccacd
  CCaaCWccaCWcccccaCcd
  CWCCCccaCCccaaacCccd
  CCccccaaacccCCCaccdd
  cccaaaCCCCaCWcccaddd
  .ddaCCWccccaccccddd
  ...accccdddddddaaa
  ....dddddaaaacdcdd
  ..........cdadddd
  ..........cd`;

export const SMALL_BRAIN = grid`
  ....CWC.CCc
  ..CWCCcaCWCcc
  .CWaCccaCcaCcc
  CWCaCaacccaCccd
  CCaCCCcaaCccacd
  CCCccaaCCCcaccd
  .ccaaCCCcaccdd
  ...aCcccddddd
  ....dddd.cd
  .........cd`;

export const EYE = grid`
  ...WWWW
  .WWvvvvW4
  WWvWkkvvW4
  WWvkkkVv43
  .4WvVVv43
  ...4433`;

export const SMALL_CLOVER = grid`
  .LG.LG.
  LGGEGGg
  GGgEggE
  .EELEE.
  LGGEGgg
  GggEggE
  .gE.gE.`;
