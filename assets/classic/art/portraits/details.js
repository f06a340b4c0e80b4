import { curly, part } from './part.js';

/** Drawn on the skin, under the features and the hair, and cut to the shape of the head. */
export const MARKS = {
  lines: part(15, 25)`
    ...hhh.........hhh
    .
    .
    .......h.......h
    ......h.........h
    .....h..........h
    .....h`,
  wrinkles: part(14, 14)`
    ......hhhhh..hhhh
    .
    .......hhhhhhhhh
    .
    .
    .
    .
    .
    .s
    .
    .s...................s
    ...shh..........hhs
    ....hss........ssh
    .
    .......s........s
    ......s..........s
    ......s..........s
    ......h..........h
    ......h..........h`,
  freckles: part(17, 25)`
    ..s
    s...s.......s..s
    ..s...........s`,
  blush: part(17, 27)`
    .nnn...........nn`,
  mole: part(31, 29)`o`,
  scar: part(31, 16)`
    .l
    .l
    .
    .
    .
    .
    .
    .
    .
    s
    sl
    sl
    .s`,
  stubble: part(12, 27)`
    .ss
    .sss...................s
    .ssshh....hhhhhhhh....ss
    .sshshh..hshsshshsh..hss
    .ssshhhhhh........hhhsss
    .sssshhhhh........hhssss
    ..ssshhshhh......hhshsss
    ...ssshhhhhh....hhhhsss
    ....sssshhshhhhshhssss
    .....sssshhhshhhhssss
    ......ssssshhhshsssss
    ........ssssssssssss`,
  shortBeard: curly(11, 24)`
    ..11
    ..12
    ..221...................1
    .1221...................11
    .12221.................111
    112221....12222221....1111
    1122221..2232222221..11111
    11222221221.......1211111
    .11223222..........211111
    .11222222..........211111
    ..11222322..1221..2221111
    ...1122232222222222211111
    ....11222232322222211111
    .....111222222221211111
    .......11112121211111
    .........1111111111`,
  plaster: part(16, 26)`
    .wwv
    wvuvw
    .vww`,
  mask: part(12, 7)`
    ........GHHZZHGG
    .....GHHHHHZZGGGGGF
    ...GHHHHHHZZZYGGGGGFF
    ..GHHHHHHGZZZYGGGGGGFF
    .GHHHHGGGGZZYYGGGGGGGFF
    .GHHGGGGGGGZYGGGGGGGGFF
    GGZGGGGGGGGZYGGGGGGGGGYF
    GGZZZGGGGGGGYGGGGGGGYYYF
    GGZZZZZZGGGGGGGGGYYYYYYF
    GGZZZZZZZZGGGGGYYYYYYYYF
    GGGZZZZZZZZYGGYYYYYYYYYF
    GGGZ.......YGGY.......YF
    GGGZ.......YGGY.......YF
    GGGZ.......YGGY.......YF
    GGGZ.......YGGY.......YF
    GGGZ.......YGGY.......YF
    GGGZ.......Y..Y.......YF
    GGGGZ.....Y.....Y....YFF
    GGGGGYYYYY.......YYYYGFF
    GGGGGGGGGG.......GGGGGFF
    FGGGGGGGY.........YGGGFF
    FGGGGGGY...........YGGFFF
    FFGGGGGY............YGFFF
    FFGGGGY.............YFFFF
    .FFGGGY.............YFFFF
    .FFFGGY.............YFFF
    .FFFFGY.............YFFF
    ..FFFFFY...........YFFFF
    ...FFFFFY.........YFFFF
    .....FFFFYYYYYYYYYFFFF
    .......FFFFFFFFFFFFFF
    .........FFFFFFFFFF`,
  circuit: part(15, 25)`
    c
    c
    tc
    .tccd
    .
    ..tcd`,
};

/** Drawn over the skin and under the mouth, and free to hang below the jaw. */
export const BEARDS = {
  moustache: part(20, 29)`
    ..2333223221
    2332222122211
    221........11
    .`,
  thinMoustache: part(21, 29)`
    ..111.111
    11.......11`,
  handlebar: part(17, 27)`
    .3...............2
    3.................2
    32...2333223221..21
    .33333322221222221
    ..2221.......1111`,
  chinTuft: part(23, 35)`
    .2.21
    23221
    .2321
    ..21`,
  longBeard: curly(12, 25)`
    .@@
    @@@@...................@
    @@@@...................@@
    @@@@@.................@@@
    @@@@@@...34443332....@@@@
    @@@@@@@@3443332333322@@@@
    @@@@@@@332........222@@@@
    @@@@@@@@@..........@@@@@@
    @@@@@@@@@..........@@@@@@
    .@@@@@@@@..........@@@@@@
    .@@@@@@@@@@@@@@@@@@@@@@@
    ..2323323432343232232211
    ..223232343233323223211
    ...23232333233232222121
    ...2232323323323221211
    ....22232332332221211
    .....222323232221211
    ......2223232222111
    .......22232212111
    .........2222111
    ...........211`,
  goatee: part(20, 29)`
    ...222221
    .2232212211
    .21.......11
    .2.........1
    .2.........1
    .21..221..11
    .22222222111
    ..223232211
    ..122222111
    ...1121111`,
  full: part(12, 24)`
    .21
    .22
    2321...................1
    2322...................11
    23221.................111
    233221...23332221....1211
    2333221233322122221112211
    2233222321........1212111
    223232321..........122111
    122332321..........222111
    .22323332..........221211
    .12232332322333222221211
    ..1223233233323222122111
    ..112232323323222122111
    ...11222322322212211111
    ....112222232212121111
    ......11221222111111
    ........1112211111
    ..........111111`,
};

/** Drawn over everything else. */
export const ACCESSORIES = {
  glasses: part(13, 20)`
    ....YYYYYYY...YYYYYYY
    XXXY.......YYY.......YX
    ...Y.......Y.Y.......Y
    ...Y.......Y.Y.......Y
    ...Y.......Y.Y.......Y
    ...X.......X.X.......X
    ....XXXXXXX...XXXXXXX`,
  squareGlasses: part(13, 20)`
    ...kkkkkkkkk.kkkkkkkkk
    kkkk.......kkk.......kk
    ...k.......k.k.......k
    ...u.......k.u.......k
    ...k.......k.k.......k
    ....kkkkkkk...kkkkkkk`,
  catEyes: part(13, 18)`
    .r.....................r
    .qrr.................rq
    ..qqrrrrrr.....rrrrrqq
    qqqq......qqqqq......q
    ...q.......q.q.......q
    ...q.......q.q.......q
    ....q.....q...q.....q
    .....qqqqq.....qqqqq`,
  monocle: part(27, 19)`
    ..yggg
    .y....g
    g......f
    g......f
    g......f
    g......f
    .f....ff
    ..ffff..g
    ........f
    .........g
    .........f
    .........g`,
  roundGlasses: part(13, 19)`
    .....gggg.......gggg
    ....g....g.....g....f
    ffgg......fgggf......f
    ...g......f...f......f
    ...g......f...f......f
    ...f......f...f......f
    ....f....f.....f....f
    .....ffff.......ffff`,
  halfRims: part(13, 22)`
    uuuu.......uuu.......u
    ...u.......u.u.......u
    ...u.......u.u.......u
    ...w.......u.w.......u
    ....vvuuuuu...vvuuuuu`,
  eyepiece: part(27, 19)`
    .dddccccc
    d.......cvu
    c......dcvu
    c.......tvu
    c.......tu
    c......t
    .cttttt`,
  templeImplant: part(12, 17)`
    .vv
    vwdu
    vdcu
    .uu
    .vu
    .cu`,
  headset: part(8, 21)`
    .kkkk
    kvwvuk
    kvdcuk
    kvctuk
    kvvuuk
    kuuuuk
    .kkkk
    ....ku
    .....ku
    ......kuu
    .......kkucd`,
  sweatband: part(10, 13)`
    .....ZZZZZZZZZZZZYYYYYYYY
    .ZZZZZZZYYYYYYYYYYYYYYYYXXX
    ZZYYYXXXXXXXXXXXXXXXXXXXXXX
    YXXXX`,
  goggles: part(10, 8)`
    .......kkkkkkk...kkkkkk
    ......kvddccctk.kvddcctk
    ..kkkkkvdcccttkkkvdccttkkk
    kkuuuukvcccttukukvccttukuuk
    kuukkkkkuuuuukk.kkuuuukkkk
    .kk.....kkkkk.....kkkk`,
  hoop: part(9, 28)`
    ..y
    .y.g
    y...f
    g...f
    .gff`,
  stud: part(11, 27)`
    w
    v`,
  dropEarring: part(10, 28)`
    .g
    .d
    dct
    .t`,
  hairClip: part(11, 12)`
    ...ZZ
    .ZZYX
    ZYX.ZZ
    ..ZZYX
    .ZYX`,
  bindi: part(25, 18)`
    q
    q`,
};
