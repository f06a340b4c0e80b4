// Jessie at full length, 28×52, watching from the side. EFG are her trousers.
import { moved, part } from '../portraits/part.js';

const HEAD = part(3, 2)`
  ...................n
  .......233332.22..y
  .....233446672562g
  ....23443667725662
  ...2343667765122562
  ...333677655hhhh2551
  ..23267655hhbllbh251
  ..3226555hbbbbbbbh52
  ..2326551bbbbbbbbb512
  .2342255hbbbbbbbbb122
  .3432225hbbbbbbbbb121
  .232232hhbbbbbbbbb1221
  .223432hhbpbbbbhbp1121
  2334221yhbbbbbbbbh1y22
  232221yyghbbbbbbbh1121
  .223321g1hbbbbbbh11221
  .234221111shhbhs11221
  ..22211111sssss1111`;

const SMILE = part(12, 9)`
  ..ee..ee
  .
  .kkk..kk
  .wjw..jw
  .
  .
  ..m...m
  ...mmm`;

const SHOUT = part(12, 9)`
  .eee..ee
  .
  ..kk..kk
  .k..k...k
  .
  .
  ..mwwwm
  ..mqrqm
  ...mmm`;

const JACKET = part(8, 19)`
  ..ZZhssYY
  .DZZYbhYYXC
  DDCYZnwnYXCB
  DCCCYwnvXCyB
  DCCCYvuuXCCB
  DCCCYwvuXCCB
  DCCCYwwvXCBB
  DCCCYwwvXCBB
  DCCCYwwvXCBB
  DCCCYwwvXCBB
  DCCCYwvvXCBB
  CCCBYwvvXBBB
  CBBBYvvvXBBB
  ZYYYYvvvXXXX`;

const FOLDED_ARMS = part(5, 21)`
  ..ZY..........YX
  .ZYDC.........BYX
  .ZYDC.........BYX
  ZYDCB.........BYX
  ZYDCA......lbABBYX
  ZYDCAAAAAAAbhACBYX
  ZYDDDDDDZlbAACCBBX
  .YCCCCCCYbhACCBBB
  ..BBBBBBXAAABBBB
  ...AAAAA...AAAA`;

const RAISED_ARMS = part(1, 6)`
  .lb....................lb
  llbh..................lbbh
  lbbh..................bbhh
  .bhs..................bhs
  ZZYX..................ZYYX
  ZDCB..................CCBX
  ZDCB..................CCBX
  ZDCB..................CCBX
  ZDCB..................CCBX
  ZDCB..................CCBX
  ZDCCB................CCBBX
  .ZDCB................CCBX
  .ZDCCB..............CCBBX
  ..ZDCCC............CCBBX
  ...ZDCCC..........CCBBX
  ....ZYCCC.........CBBX
  ......YCC.........BX`;

const LEGS = part(7, 33)`
  .GGFFFFFFFFFE
  .GGFFFFFFFFFE
  .GGFFFEEGFFFE
  .GGFFFE.GFFFE
  .GGFFE..GFFFE
  .GGFFE..GFFFE
  .GGFFE..GFFFE
  .GFFFE..GFFEE
  .GGFEE..GGFFE
  .GFFE....GFFE
  .GFFE....GFFE
  .GFFE....GFFE
  .GFFE....GFFE
  .GFFE....GFFE
  .FFEE....FFEE
  .wwvv....wwvv
  wwnwwv...wnwwwv
  vvvvvu...vvvvvu`;

/** @type {Record<string, import('../portraits/part.js').Part[]>} */
export const WATCHING = {
  0: [LEGS, JACKET, FOLDED_ARMS, HEAD, SMILE],
  1: [LEGS, ...[JACKET, FOLDED_ARMS, HEAD, SMILE].map((piece) => moved(piece, 0, 1))],
  cheer: [LEGS, JACKET, HEAD, RAISED_ARMS, SHOUT],
};
