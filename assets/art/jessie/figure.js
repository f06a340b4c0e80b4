// What stays the same in every expression. The digits 567 are the white streak in her hair; p is blush.
import { part } from '../portraits/part.js';

export const HEAD = part(11, 8)`
  ..........hhhhhhhhhh
  .......hhhhhhhhhhsssss
  .....hhhhhhhhhhssshhhss
  ....hhhhhhhhhssshhbbhhss
  ...hhhhhhhsssshhbbbbbhhs
  ..hhhhhsssshhhbbbbbbbbhhs
  ..hhhssshhhbbbllllbbbbbhs
  ..hhsshhbbbllllllllbbbbhs
  ..hsshbbbbbbllllllbbbbbhs
  ..sshbbbbbbbbbllbbbbbbbhs
  ..shhbbbbbbbbbbbbbbbbbbhs
  ..shbbbbbbbbbbbbbbbbbbbhs
  ..shbbbbbbbbbbbbbbbbbbbhs
  ..shbbbbbbbbbbbbhbbbbbbhs
  .bhhbbbbbbbbbbbbhbbbbbbhs
  blshbbbbbbbbbbbbhbbbbbbhs
  bhshbbbbbbbbbblbhbbbbbbhs
  bhshbbbbbbbbbblbhbbbbbbhs
  .bhhbllllbbbbblbhbbbllbhs
  .hhhbbpppbbbbblbbsbbbpphs
  ..shbbbbbbbbbbhssbbbbbbhs
  ...shbbbbbbbbbbbbbbbbbbhs
  ...shbbbbbbbbbbbbbbbbbhs
  ....shbbbbbbbbbbbbbbbbhs
  ....shhbbbbbbbbbbbbbbhs
  .....shhbbbbbbbbbbbbbhs
  ......shhbbbbbbbbbbbhs
  .......sshhbbbbbbbbhs
  .........sshbbllbhhs
  ............shhhhss`;

export const BACK_HAIR = part(2, 14)`
  ....2322111111111111111111111111111112221
  ...23432111111111111111111111111111111221
  ...34322111111111111111111111111111112211
  ..2332211111111111111111111111111111122221
  ..2322121111111111111111111111111111123221
  ..22212321111111111111111111111111111223211
  ...2123421111111111111111111111111111122211
  ...2234321111111111111111111111111111212211
  ..2334322111111111111111111111111111122111
  .23433221111111111111111111111111111123221
  .343222111111111111111111111111111111223221
  .3322121111111111111111111111111111111223221
  .2322132111111111111111111111111111121122221
  ..221343111111111111111111111111111122112211
  3..1233211111111111111111111111111112321111
  332233221111111111111111111111111111223221..2
  234433211211111111111111111111111111122322222
  .23322112211111111111111111111111112112223321
  ..122112321111111111111111111111111221112221
  ....1122221111111111111111111111111122211111
  ...22332211111111111111111111111111112222
  ....1222111111111111111111111111111111111
  ......111111111111111111111111111111111`;

export const FRONT_HAIR = part(5, 1)`
  ..............22333332
  ..........2233344443332..2222
  ........23344443333333221233322
  ......23344333223333362123443322
  .....2344332223333267762123333322
  ....234332223332677776651222233322
  ...23433223332677766552211222223321
  ...343322333267776556521111122222221
  ..2333223332677655652111...112232211
  ..3332233326765565211.......11223221
  .233223322676556511..........1122221
  .232233326652651...............122321
  .22233322651651................112221
  .222332215165...................12221
  .23322221115....................12211
  ..33221211..5....................1211
  ..2221221.......................1211
  ...212321.......................111
  ....23321.......................11
  ....2221........................1
  .....221
  .......1`;

export const PENCIL = part(36, 1)`
  ......nr
  .....yvn
  ....ygf
  ...ygf
  ..ygf
  .ygf
  .gf`;

export const STAR_EARRINGS = part(9, 28)`
  ...y
  ..yyg......................y
  yyywggf...................yggf
  .yyggf....................ggf
  ..ggf.....................f.f
  .gf.ff`;

export const JACKET = part(2, 35)`
  .................ssssssssss
  .................ssssssssss
  ............ZZ...hsssssssss...YY
  ...........ZZZY..hhssssssss..XYYY
  ...........ZZYYX.bhhsssssss.XYYYX
  ........DDAYZZYYXbbbhhhhhhhXYYYYXACC
  .....ZZDDCCAYZZYXnbbbbbhhhnXYYYXACCCYY
  ...ZZYYDCCCCAXYZYXnvbbhhvnXYYXXACCCCBYYX
  ..ZZYYDDCCCCCAAXYYXnwwwvnXYYXAACCyCCBBYYX
  .ZZYYDDCCCCCCCCAAXXwnwvnvXXAACCyyggfCBBYYX
  .ZYYDDCCCCCCCCCCCDYwvuuuuuXBCCCCygfCCCBBYX
  ZZYYDCCCBCCCCCCCCDYuwwwvvuXBCCCCgCfCCBBBYYX
  ZYYDDCCBBCCCCCCCCDYuvvuuuvXBCCCCCCCCCBBBBYX`;
