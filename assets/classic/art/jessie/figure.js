// What stays the same in every expression. The digits 567 are the silver in her hair; p is blush
// and a is a line on her skin.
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
  .hhhbbppbbbbbblbbsbbbbphs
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

/** A lined brow, crow's feet and laugh lines. */
export const AGE_LINES = part(15, 14)`
  .........aaaaaa
  .
  .
  .
  .
  .
  .
  .
  .
  a...................a
  .a.................a
  a...................a
  ...haah.......haah
  .
  .......a.......a
  ......a.........a
  .....a...........a
  .....h...........h`;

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
  ........23344443333566521255322
  ......23344333256677765156765322
  .....2344332256777665652155666522
  ....234332256776655776651225556522
  ...23433235776552677655211122255521
  ...343323676552577655521111122225521
  ..2333236655257765552111...112232551
  ..3332356525676555211.......11223551
  .233225652576555511..........1122651
  .232235525765551...............125651
  .22235525655551................115651
  .222332565565...................15551
  .23322155655....................15651
  ..33221565..5....................1551
  ..2221255.......................1251
  ...212351.......................111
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
