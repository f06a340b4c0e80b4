// A ring as the small hands of a bout wear it. In these grids 1 to 4 stand for the metal, and X, r and R for the hue.
import { grid, repainted } from '../../../lib/icon-kit.js';

const BAND = grid`
  ...KKK
  KKKRRrKKK
  43KRrrK32
  21KrrXK11
  KKKKKKKKK`;

const LIT_BAND = grid`
  .......r
  ..r....R....r
  .....XXRXX
  ....XrrWrrX
  ...XrrWWWrrX
  rRX44WWWWW44XRr
  ...X3rWWWr3X
  ....XrrWrrX
  .....XXRXX
  ..r....R....r
  .......r`;

/** @type {(setting: import('./settings.js').Setting, hue: string) => import('../../../lib/pixels.js').Pixels} */
export const band = ({ metal }, hue) => repainted(BAND, '1234XrR', metal + hue);

/** @type {typeof band} */
export const litBand = ({ metal }, hue) => repainted(LIT_BAND, '1234XrR', metal + hue);
