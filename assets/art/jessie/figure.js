// What stays the same in every expression. The digits 567 are the white streak in her hair.
import { part } from '../portraits/part.js';

export const HEAD = part(
  11,
  8,
  `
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
  .hhhbbrrrbbbbblbbsbbbrrhs
  ..shbbbbbbbbbbhssbbbbbbhs
  ...shbbbbbbbbbbbbbbbbbbhs
  ...shbbbbbbbbbbbbbbbbbhs
  ....shbbbbbbbbbbbbbbbbhs
  ....shhbbbbbbbbbbbbbbhs
  .....shhbbbbbbbbbbbbbhs
  ......shhbbbbbbbbbbbhs
  .......sshhbbbbbbbbhs
  .........sshbbllbhhs
  ............shhhhss`,
);

export const BACK_HAIR = part(
  2,
  14,
  `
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
  ......111111111111111111111111111111111`,
);

export const FRONT_HAIR = part(
  5,
  1,
  `
  ..............22333332
  ..........2233344443332..2222
  ........23344443333333221233322
  ......23344333226777765123443322
  .....2344332226777777665123333322
  ....234332226777766666651222233322
  ...23433223677766555666511222223321
  ...343322367766552222555111122222221
  ..2333223677655223322111...112232211
  ..3332233676522332211.......11223221
  .2332233276523322111.........1122221
  .2322333266522211.............122321
  .2223332265211.................112221
  .22233221651....................12221
  .2332222165.....................12211
  ..332212165.....................1211
  ..2221221.5.....................1211
  ...212321.......................111
  ....23321.......................11
  ....2221........................1
  .....221
  .......1`,
);

export const PENCIL = part(
  36,
  1,
  `
  ......nr
  .....yvn
  ....ygf
  ...ygf
  ..ygf
  .ygf
  .gf`,
);

export const STAR_EARRINGS = part(
  9,
  28,
  `
  ...y
  ..yyg......................y
  yyywggf...................yggf
  .yyggf....................ggf
  ..ggf.....................f.f
  .gf.ff`,
);

export const JACKET = part(
  2,
  35,
  `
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
  ZYYDDCCBBCCCCCCCCDYuvvuuuvXBCCCCCCCCCBBBBYX`,
);
