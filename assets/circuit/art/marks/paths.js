// The paths' badges. In the badge 1 and 2 stand for the enamel.
import { grid, repainted } from '../../../lib/icon-kit.js';
import { stamped } from './stamped.js';

const SIGNS = {
  brawler: grid`
    ...RRRRrr
    ..RPPRRrrr
    ..RPRRrrrrX
    RRXRRrrrrrX
    RPXRrrrrrrX
    RRrXrrrrrXX
    .rrrrrrrXX
    ..XrrrXXX
    ...WWW443
    ...W44332`,
  scholar: grid`
    .WWW4..WWW4
    WWWWW43WWWW4
    W222W43W2224
    WWWWW43WWWW4
    W222W43W2224
    WWWWW43WWWW4
    W4444434444W
    RrrrrXXrrrrX
    .....rX`,
  warden: grid`
    ...WWW443
    ..WW444332
    .WW44443321
    .W444443321
    .WkkkkkkkK1
    .W444kk3321
    .W444kk3321
    .W4k4kk3k21
    .4443333221
    ..33322211`,
  gambler: grid`
    WWWWWWWW4
    WkWWWWWW4
    WWWWkWWW4
    WWWkkkWW4
    WWkkkkkW4
    WWkkkkkW4
    WWWWkWWW4
    WWWkkkWW4
    WWWWWWWk4
    444444443`,
  reaper: grid`
    ..WWWW43
    .WWWWWW43
    WWWWWWW443
    WkkkWWkkk3
    WkRkWWkRk3
    WkkWWW4kk3
    .4WWkk443
    ..WWW443
    ..WkWk4k
    ..4k4k3k`,
  mender: grid`
    ....WW43
    ....WW43
    ....WW43
    WWWWWLG44443
    WWWWLLGG4443
    4444LGGg3332
    33333Gg32222
    ....W432
    ....W432
    ....4332`,
};

const BADGE = grid`
  ........HHYY
  HHH..HHHYyyYYYY..YYy
  HYYHHYyy1111yyyYYyyZ
  HY1111112222111111yZ
  HY1222222222222222yZ
  HY1222222222222222yZ
  HY1222222222222222yZ
  HY1222222222222222yZ
  HY1222222222222222yZ
  HY1222222222222222yZ
  HY1222222222222222yZ
  HY1222222222222222yZ
  HY1222222222222222yZ
  HY1222222222222221yZ
  .YY22222222222221yZ
  .YY22222222222221yZ
  ..YY222222222211yZ
  ...yY2222222111yZ
  ....yyY221111yyZ
  ......yyY11yyZ
  ........yyZZ`;

/** @type {Record<string, string>} Each enamel's shadow and base. */
const ENAMELS = { brawler: 'qo', scholar: 'ad', warden: 'nN', gambler: 'Eg', reaper: 'tu', mender: 'mM' };

export const PATHS = Object.fromEntries(
  Object.entries(SIGNS).map(([id, sign]) => [id, stamped(repainted(BADGE, '12', ENAMELS[id]), sign, 1)]),
);
