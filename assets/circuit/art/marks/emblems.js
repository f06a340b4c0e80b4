import { grid, ring } from '../../../lib/icon-kit.js';
import { Pixels } from '../../../lib/pixels.js';

const STONE = grid`
  .3322
  332211
  221100
  .1100`;

const QUERY = grid`
  .4443
  43..32
  ....32
  ...32
  ..32
  .
  ..32`;

/** The pages of the Circuit's menus, and a ring that is not yet found. */
export const EMBLEMS = {
  unknown: new Pixels(18, 21)
    .draw(ring(18, 3, '012'), 0, 3)
    .draw(STONE, 6, 0)
    .draw(QUERY, 6, 9),
  gallery: grid`
    ...VVVVVVvvvvv
    ..VUvvvvvvvvvvu
    ..VtttttttttttU
    ..VttttWWCctttu
    ..VtttWWCCccttu
    ..VttttCCcdtttu
    ..VttttHYYytttu
    ..VtttHYttYyttu
    ..vttHYttttYytu
    ..vuuHYuuuuYyuu
    .UPPPHYppppyZppv
    UPPPppYyMMyZpppMv
    UUUUVVVVVVVVVvvvu
    VVvvvvvHYyvvvvuut
    VVvvvvvYyZvvvvuut
    VvvvvvvvvvvvvuuUt
    .uuuuuuuuuuttttt`,
  trophy: grid`
    ....HHHHHHYYYYyy
    ....yyyyyyyZZZZZ
    HHYYHWHYYYYYYyyZYYyy
    HY..HWHYYYWYYyyZ..yZ
    HY..HWHYWWWWWyyZ..yZ
    HY..HWHYYWWWYyyZ..yZ
    .YY.HHYYYWYWYyyZ.yZ
    ..YYyHYYYYYYyyZyyZ
    ....yHYYYYYyyyZZ
    ......YYYYyyyZ
    ........YyyZ
    .........YZ
    .........HZ
    ........HYyZ
    ......HHYYyyyZ
    .....9998888777
    .....98HHYYYy76
    .....98Yyyyyy76
    ....887777776666`,
  heat: grid`
    ........R
    ........RR
    .......RRRr
    .......RRor
    ...R..RRoor....r
    ...RR.RRoorr..Rr
    ..RRr.RooOor..Rr
    ..RRrRRoOOorrRRrX
    .RRoRRooOYOorRorX
    .RRooRoOYYOoooorX
    RRRoooOYYYYOoOorrX
    RRooOoOYYHYYOOoorX
    RRoOOOYYHHHYYOoorX
    RRoOYYYHHWHHYYOorX
    RRoOYYHHWWWHYYOorX
    rRooOYHWWWWHYOorrX
    .rRoOYHWWWWHYOorX
    ..rrooYHWWHYoorX
    ...XrroOYYOorXX
    .....XXrrrrXX`,
};
