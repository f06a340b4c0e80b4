// A ring as the small hands of a bout wear it. In these grids 1 to 4 stand for the metal, and X, r and R for the hue.
import { grid, repainted } from '../../../lib/icon-kit.js';

const BAND = grid`
  .KKKKKKK
  K3KRRrK2K
  32KRrrK21
  K1KrrXK1K
  .KKKKKKK`;

const LIT_BAND = grid`
  .......R
  ..R...XWX...R
  ....X.rWr.X
  ...XXrRWRrXX
  ..XrrRWWWRrrX
  rRW44WWWWW44WRr
  ..XrrRWWWRrrX
  ...XXrRWRrXX
  ....X.rWr.X
  ..R...XWX...R
  .......R`;

/** @type {(setting: import('./settings.js').Setting, hue: string) => import('../../../lib/pixels.js').Pixels} */
export const band = ({ metal }, hue) => repainted(BAND, '1234XrR', metal + hue);

/** @type {typeof band} */
export const litBand = ({ metal }, hue) => repainted(LIT_BAND, '1234XrR', metal + hue);
