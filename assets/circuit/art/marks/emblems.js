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
  daily: grid`
    ....W3......W3
    .RRR43RRRRrr43rrr
    RPRR32RRrrrr32rrrX
    RRRrxxrrrrrrxxrrrX
    rrrrrrrrrrrXXXXXXX
    WWWWWWWWWWWWWWWW43
    WW33W33W33W33W3343
    WW33W33W33W33W3343
    WWWWWWWWWrrrrWWW43
    WW33W33WrWYYWr3343
    WW33W33WrWYyWr3343
    WWWWWWWWWrrrrWWW43
    WW33W33W33W33WWW43
    WW33W33W33W33W3333
    WWWWWWWWWWWWWW442
    4444444444444432`,
  code: grid`
    HHHHHHHHHHHHHH.HHHHYYy
    HYYYYYYYYYYYYYzYYYYYYy
    HYqqqqqqqqqqqYYYYYYYYy
    HYYYYYYYYYYYYYzYYYqYYy
    .YYzYzzYzYzYzYYYYYqYy
    ..YzYzzYzYzYzYzYqqqqq
    ..YzYzzYzYzYzYYYYqqqy
    .HYzYzzYzYzYzYzYYqYqy
    HYYYYYYYYYYYYYYYYYYYYy
    HYqqqqqqqqqqqYzYYYYYyy
    YYYYYYYYYYYYYYYYYyyyyZ
    yyyyyyyyyyyyyy.ZZZZZZZ`,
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
  history: grid`
    ..FFFFFF......FFFFFf
    .FFFFFFFFf..FFFFFFFff
    gFF77777Ff9FFF77F7FffE
    gFFFFFFFFf9FFFFFFFFffE
    gFF777F7Ff9FFF777FgffE
    gFFFFFFFFf9FFFFFFFFffE
    gFF77777Ff9FFF77FFrffE
    gFFFFFFFFf9FFFFFFFFffE
    gFF77F77Ff9FFF777FgffE
    gFFFFFFFFf9FFFFFFFFffE
    gFFfffffFf9FFFffffFffE
    gf999999ff9ff999999f9E
    GGGGGGGg99R99ggggggggE
    .EEEEEEEggRrgEEEEEEEE
    ..........Rr
    ..........r`,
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
  wardrobe: grid`
    ........WW
    .....WW.W4.W4
    .....W4.W4.W4
    .....W4.W4.W4.W4
    .....W4.W4.W4.43
    .....W4.W4.W4.43
    .....W43W43W4343
    .WW..WWWWWWW4443
    .WW4.WWWWWWWW443
    ..WW4WW3W3W3W443
    ..WWWWW3W3W3W433
    ...WWWW3W3W34433
    ....4WWWWWW4433
    .....44WW44433
    ......VVVYvvu
    .....UVVVyvvuu
    ....UVVVvvvvuuu
    ....vvvvuuuuttt`,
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
