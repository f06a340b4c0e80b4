import { part } from '../part.js';
import { SHORT_HAIR } from './short.js';

const [HAIR_AT_TEMPLES] = SHORT_HAIR.sidePart.front;

/** @type {Record<string, import('./index.js').Hairstyle>} */
export const COVERED_HAIR = {
  hijab: {
    front: [
      part(7, 3)`
        .............GGHHHHGGG
        ..........GHHHHHHHHGGGGG
        ........GHHHHHHGGGGGGGGGGF
        .......GHHHHGGGGGGGGGGGGGGF
        ......GHHHGGGGHHHHHGGGGGGGFF
        .....GHHHGGGHHGGFFFFFFGGGGGFF
        ....GHHHGGHHGFFEEEEEEEEFFGGGFF
        ....GHHGGHGFEEYZZZZZYYYEEFGGFF
        ...GHHGGHGFEYZZZYYYYYYYYXEFGGFF
        ...GHHGHGFEYYYXXXXXXXXXXXXEFGFF
        ...GHGGHFEXX..............XEGFF
        ..GHHGHGFE.................EFGFF
        ..GHGGHGE...................FGFF
        ..GHGGHFE...................EGFF
        ..GHGGHF....................EGFF
        ..GHGGHF.....................GFF
        ..GHGGHF.....................GFF
        ..GHGGHF.....................GFF
        ..GHGGHF.....................GFF
        ..GGGGHF.....................GFF
        ..GGGGHF.....................GFF
        ..GGFGHF.....................GFF
        ..GGFGHF.....................GFF
        ..FGFGHF....................EGFF
        ..FGFGHGF...................FGFF
        ...GFGGHF...................FGF
        ...GGFGHF..................EGFF
        ...FGFGHGF.................FGFF
        ...FGFGGHGF...............EGFFF
        ....GGFGGHGF.............EFGFF
        ....FGFFGGHGF...........EFGFFF
        ....FGGFFGGHGFE........EFGFFEF
        ....GFGGFFGGHHGFE....EEFGGFEFF
        ...GHGFGGFFFGGHHGFEEEFGGFFEFGFF
        ...GHHGFGGGFFFGGHHHGGGFFEEFGGFF
        ..GGGHHGFFGGGFFFFGGGFFEEFFGGFFFF
        ..FGGGHHGGFFGGGGFFFFEEFFGGGFFFF
        ...FFGGGHHGGFFFGGGGGGGGGGFFFFF
        .....FFGGGHHHGGFFFFFFFFFFFGF
        .......FFFGGGHHHHGGGGGGGGFF
        ..........FFFGGGGGGGGGFFF
        .............FFFFFFFFF`,
    ],
  },
  turban: {
    front: [
      HAIR_AT_TEMPLES,
      part(7, 1)`
        ...............GHHGGF
        ...........GGHHHHGFGGGGF
        ........GGHHHHGGGFGHHGGGGF
        ......GHHHHGGGFFFGHGGGGFFGGF
        .....GHHGGGFFFGGFHGGFFFGGGGFF
        ....GHGGFFFGHHHHGFFFGGGGGFFGFF
        ...GHGFFGHHHHGGGGGFGHGGFFGGGFF
        ...GGFGHHHGGGFFFGGGFFFFGGGGFFFF
        ..GGFHHHGGFFFGHHGGEFGGGGGFFFGFF
        ..GFHHGGFFGHHHGGFEYEFGGFFFGGGFF
        ..FGHGFFGHHHGGFEEYZYEEFFGGGGFFF
        ..GHGFGHHHGGFEE.......EEFGGGGFF
        ..GGFGHHGGFEE...........EEFGGFF
        ..GFGHGGFEE...............EFGFF
        ..FGHGGFE..................EFFF
        ..GHGGFE....................EFF
        ..GGGFE.....................EFF
        ..FGFFE......................F
        ...FFE
        ...FFE
        ....E`,
    ],
  },
  headwrap: {
    front: [
      part(7, 1)`
        ......GHHG......GHHHGG
        ....GHHHHGG..GHHHHGGGGGF
        ...GHHZZHGGFGHHZZGGGFFGGGF
        ...GHGGGZGFHHGFGGGFFGGGYGGF
        ...GGGFFGFHHGGFFFFGGGYYGGFFF
        ....FGGFFFGGGFFGHHGGGGGFFFGFF
        ....GFFGHHFFFFHHZZGGFFFFGGGFF
        ...GHHHHZZHGGFFGGGGGGGGYYGGFFF
        ...GHZZHGGGFFGHGFFFGGGGGGGFFFF
        ..GHHGGGFFFGHHGGGGGFFFFFGGGGFF
        ..GGGFFFGHHGGFFEEEEEEEEEFFFGFF
        ..GFFGHZZGFEE............EEFFF
        ..FGHHGGFE.................EFF
        ..GHZGFFE...................FF
        ..GGGFE1....................EF
        ...GFE11....................1
        ...FE11
        ....111
        .....11
        ......1`,
    ],
  },
  beanie: {
    front: [
      HAIR_AT_TEMPLES,
      part(9, 2)`
        ..........GHHHGGG
        .......GHHHHHHGGGGGF
        .....GHHHGHHGHGGFGGFGF
        ....GHHGHHGHHGGGFGGFGFF
        ...GHHGHHGHHGGGGFGGFGGFFF
        ..GHHGHHGGHGGFGGFGGGFGFFFF
        ..GHGGHGGFGGGFGGGFGGFGGFFF
        ..GGFGGGFFFFFFFFFFFFFFFFFFF
        .FFFFFEEEEEEEEEEEEEEEEEEEEFF
        GHHGHHGHHGHHGHGGZZZYGFGGFGFFF
        GHFGHFGHFGHFGGFGZYYXGFGGFGFEF
        GGFGGFGGFGGFGGFGYXXXGFGFFFFEF
        FGFFGFEEEEEEEEEEEEEEEEEEEFFEF
        .FEE11.....................E`,
    ],
  },
  cap: {
    front: [
      HAIR_AT_TEMPLES,
      part(9, 3)`
        ..........GGHHGGG
        .......GHHHHHFHGGGGGF
        .....GHHHHHHFHGGGGGGGFF
        ....GHHHHGGFHGGZZZYGGGFF
        ...GHHHGGGFGGGZZGGYYGGGFF
        ..GHHGGGGGFGGGZYGGYYGGGFFF
        ..GHGGGGGFGGGGGYYYYGGGGFFF
        .GGGGGGGGFFFFFFFFFFFFFFFFFF
        .GGGGGFFFZZZZZZZZZZZZYYYYYYYYY
        .FGFFFFYZZYYYYYYYYYYYYYYYYYYYYYYX
        .FFFEEXXXXXXXXXXXXXXXXXXXXYYYYYYXX
        .EE111....................XXXXXXX`,
    ],
  },
  flatCap: {
    front: [
      HAIR_AT_TEMPLES,
      part(7, 4)`
        ...........GGHHHHGGGG
        .......GHHHHHHHHHGGGGGGGF
        ....GHHHHGHHGHHGGGGGFGGGGGF
        ..GHHHGHHHGGGGGGGFGGGGGFGGGFF
        .GHHGGGGGGGFGGGFGGGGFGGGGGGGFFF
        .GGGGFGGGFGGGGGGGGGGGGGGGFFFFFFF
        .FGGGGGFFFFFFFFFFFFFFFFFFFFFFFF
        ..FFFFFFEEEGHHHHHGGGGGGGGGGEEE
        ...EEEEEEGGGGGGGGGGGGGGGGGFFFFF
        ...22211.EEEEEEEEEEEEEEEEEEEEEE`,
    ],
  },
};
