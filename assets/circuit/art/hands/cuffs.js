// What the player may wear over the cuff of any pose.
import { grid, solid } from '../../../lib/icon-kit.js';
import { Pixels } from '../../../lib/pixels.js';
import { CUFF_AT, WIDTH } from './grips.js';

const BANDS = {
  sweatband: grid`
    .RRRRRRRRRRRRRRRRRRrrrrrr.
    RPRPRPRPRRRrRRRrRRRXrXrXXX
    RRRRRrRrRrRrRrRrRrrXrXXXXX
    rrrrrrrrrrrrrrrrrrrXXXXXXX
    4WWWWWWWWWWWWWWWWW44444433
    4W4WWW4WWW4WWW4W4W44343433
    NbbBBbbbbbbbbbbbbNNNNNNnnn
    4WWWWWWWWWWWWWWWWW44444433
    44W4W4W4W4W4W4W44444343333
    rRRRRRRRRRRRRRRRRRrrrrrrXX
    rRrRrRrRrRrRrRrRrrrrXrXXXX
    rRrRrrrRrrrRrrrrrrrXXXXXXX
    .XXXXXXXXXXXXXXXXXXXXxxxx.`,
  studs: grid`
    12222211111111111110000000
    0jjjjjjjjjjjjjjjjjjkkkkkkk
    0jW4jjjW4jjjW4jjj43kkk32kk
    0W443jW443jW443j4332k3221k
    04332j4332j4332j3221k2211k
    0j21kjj21kjj21kjj21Kkk10Kk
    0jjjjjjjjjjjjjjjjjjkkkkkkk
    0jW4jjjW4jjjW4jjj43kkk32kk
    0W443jW443jW443j4332k3221k
    04332j4332j4332j3221k2211k
    0j21kjj21kjj21kjj21Kkk10Kk
    0jjjjjjjjjjjjjjjjjjkkkkkkk
    0000000000000000000jjjjjjj`,
  lace: grid`
    ..WW...WW...WW...WW...44..
    .WWWW.WWWW.WWWW.WWW4.4443.
    WW22WWW22WWW22WWW224441133
    WWWWW4WWWW4WWWW4WW44344433
    .4W3W4W3WW4W3WW4W343343432
    .44W44WW44PPp4PPp443343332
    .pPPPPPpppPMpPpMpppMMMMMm.
    .MpppppppMppMpMppMMMMMmmm.
    .4WW4WWW4W4pM4pM4443443332
    WWW4WWW4WWpM4W4pM443444333
    WW22WWW22WWW22WWW224441133
    .WWW4.WWW4.WWW4.W443.4332.
    ..44...44...44...43...32..`,
  gold: grid`
    HHWWWHHHHHHHHHHHHYYYYYYyyy
    YYHHYYYYYYYYYYYYYyyyyyyZZZ
    .ZZZZZZZZZZHHHYZZZZZZzzzz.
    .YHWHYYYYYHXXXXyYyyyyyZyZ.
    .YHWHYYYYHXRPRrXyyyyyyZyZ.
    .YHCcYYyYHXPWRrXyYyycdZyZ.
    .YHcdYyHyHXRRrrXZyZydaZyZ.
    .YHWHYYyYYXrrrXXZYyyyyZyZ.
    .YHWHYYYYYyXXXXZYyyyyyZyZ.
    .YHHHYYYYYYyZZZYYyyyyyZyZ.
    .ZZZZZZZZZZZZZZZZZZZZzzzz.
    HHWWWHHHHHHHHHHHHYYYYYYyyy
    yyYYyyyyyyyyyyyyyZZZZZZZZZ`,
};

/** The wrist is off a grip's middle, so each is as wide as a grip: centred on one, or mirrored with it, it fits. */
export const CUFFS = Object.fromEntries(
  Object.entries(BANDS).map(([id, band]) => {
    const { pixels } = solid(0, 0, band);
    return [id, new Pixels(WIDTH, pixels.height).draw(pixels, CUFF_AT.x, 0)];
  }),
);
