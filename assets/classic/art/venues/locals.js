// The gym's crowd is sparse enough to be seen one by one, so each of them is doing something.
import { Pixels } from '../../../lib/pixels.js';
import { pick, stepped } from '../../../lib/scenery.js';

const SKINS = ['skin7', 'skin6', 'skin5', 'skin4', 'skin3'];
const HAIRS = ['ink2', 'wood0', 'wood1', 'skin2', 'gold2', 'orange0', 'ink1'];
const FRAMES = { still: 0, sway: 1, cheer: 2 };

/** @type {(text: TemplateStringsArray) => string[]} */
function sideBySide([text]) {
  const rows = text
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  return rows[0].map((_, column) => rows.map((row) => row[column]).join('\n'));
}

/** Turned to the right. Capitals are lit: Hair, Skin, Clothes, Trousers, White, Red, Yellow. */
const HEADS = sideBySide`
  ......... ......... ..hHHhh.. ......... .Hh......
  ..HHhhh.. ..RRRRr.. .hHHhhhh. ..HHhhh.. hhHHhhh..
  .HHhhhhh. .RRRRRrr. hHHhhhhhh .HHhhhhh. .HHhhhhh.
  .hhhSShh. .rrrrrrrr hhhhhhhhh hHhhhSSh. .hhhhSSh.
  .hhSSSSs. .hhsssss. hhhSSSSsh hhhSSSSs. .hhSSSSs.
  .hSSeSeS. .hSSeSeS. hhSSeSeS. hhSSeSeS. .hSSeSeS.
  .sSSSSSS. .sSSSSSS. .hSSSSSS. hhSSSSSS. .sSSSSSS.
  ..sSSmSs. ..sSSmSs. ..sSSmSs. hhsSSmSs. ..sSSmSs.
  ...sss... ...sss... ...sss... hh.sss... ...sss...`;

/** Each pastime's three frames, drawn over the head, and where the head is in each. */
const PASTIMES = [
  {
    // Leaning forward, chin in hand.
    heads: { still: [4, 5], sway: [4, 6], cheer: [3, 2] },
    frames: sideBySide`
      ............... ............... ............SS.
      ............... ............... ............Ss.
      ............... ............... ............Cc.
      ............... ............... ............Cc.
      ............... ............... ...........CCc.
      ............... ............... ..........CCc..
      ............... ............... ....CCcccCCc...
      ............... ............... ..CCCCCCCcc....
      ...CC.....SS... ...CC.......... .CCcCCCCCcc....
      ..CCCCc..SSs... ..CCCC....SS... .CccCCCCCcc....
      ..CCcCCccCc.... ..CCcCCc.SSs... ..SSCCCCccc....
      ..CCccCCcCc.... ..CCccCCcCc.... ....CCCcccc....
      ...CCCSSTCct... ...CCCSSTCct... ....TTTTTtt....
      ....TTTt.TTt... ....TTTt.TTt... ....TTt.TTt....
      .....TTt.TTt... .....TTt.TTt... ...TTt...TTt...
      .....WWw.WWw... .....WWw.WWw... ...WWw...WWw...`,
  },
  {
    // Eating popcorn, and spilling it.
    heads: { still: [2, 3], sway: [2, 3], cheer: [2, 2] },
    frames: sideBySide`
      ............... ............... ..........Y..W.
      ............... ............... SS..........Y..
      ............... ............... Ss.........WYW.
      ............... ............... Cc.........RWR.
      ............... ............... Cc.........RWr.
      ............... ............... CCc........SSs.
      ............... ......SS....... .CCCcccCCCCCc..
      ...CCcccCc..... ...CCCSsCc..... ...CCCCCCcc....
      ..CCCCCCCWYW... ..CCCCcCCWYW... ...CCCCCCc.....
      .CCcCCCSYWWYW.. ..CCCcCCYWWYW.. ...CCCCCcc.....
      .CCCCCSSRWRWr.. ...ccCCCRWRWr.. ...CCCCCcc.....
      ..cccCCcRWRWS.. ...CCCCcRWRWS.. ...CCCCccc.....
      ...TTTTTTWRw... ...TTTTTTWRw... ...TTTTTtt.....
      ...TTTt.TTt.... ...TTTt.TTt.... ...TTt.TTt.....
      ....TTt.TTt.... ....TTt.TTt.... ...TTt..TTt....
      ....WWw.WWw.... ....WWw.WWw.... ...WWw..WWw....`,
  },
  {
    // Waving a flag.
    heads: { still: [1, 3], sway: [0, 3], cheer: [1, 2] },
    frames: sideBySide`
      ..........wYY.. ............... ..........wYYYy
      ..........wYYYy ...........wYY. ..........wYYYy
      ..........wYYYy ...........wYYy ..........wYYy.
      ..........wYYy. ...........wYYy ..........w....
      ..........w.... ...........w.yy ..........SS...
      ..........w.... ...........w... ..........Ss...
      ..........SS... ...........w... .........CCc...
      ..CCcccCc.Ss... ..CCcccCc..SS.. ..CCcccCCCc....
      .CCCCCCCCCc.... .CCCCCCCCCCc... CCcCCCCCc......
      CCcCCCCCc...... CCcCCCCCccc.... SScCCCCCc......
      CCcCCCCcc...... CCcCCCCcc...... Ss.CCCCcc......
      .CSSCCccc...... .CSSCCccc...... ...CCCccc......
      ..TTTTTTtt..... ..TTTTTTtt..... ...TTTTtt......
      ..TTTt.TTt..... ..TTTt.TTt..... ..TTt.TTt......
      ...TTt.TTt..... ...TTt..TTt.... ..TTt..TTt.....
      ...WWw.WWw..... ...WWw..WWw.... ..WWw..WWw.....`,
  },
  {
    // Lounging, one leg crossed and its foot tapping.
    heads: { still: [2, 4], sway: [1, 4], cheer: [3, 2] },
    frames: sideBySide`
      ............... ............... SS...........SS
      ............... ............... Ss...........Ss
      ............... ............... Cc...........Cc
      ............... ............... CCc.........CCc
      ............... ............... .CCc.......CCc.
      ............... ............... ..CCc.....CCc..
      ............... ............... ...CCCcccCCc...
      ............... ............... ....CCCCCCc....
      ..CCCcccCCc.... ..CCCcccCCc.... ....CCCCCCc....
      .CCCCCCCCCCcc.. .CCCCCCCCCCcc.. ....CCCCCcc....
      CCc.CCCCCc.Ccc. CCc.CCCCCc.Ccc. ....CCCCCcc....
      Cc..CCCCcc..Cc. Cc..CCCCcc..Cc. ....CCCCccc....
      SS..TTTTTTt.SS. SS..TTTTTTt.SS. ....TTTTTtt....
      .....TttTTTt... .....TttTTTTWW. ....TTt.TTt....
      .....TTt..TWW.. .....TTt....Ww. ...TTt...TTt...
      .....WWw...Ww.. .....WWw....... ...WWw...WWw...`,
  },
  {
    // A child, clapping and kicking.
    heads: { still: [3, 6], sway: [3, 7], cheer: [3, 3] },
    frames: sideBySide`
      ............... ............... ...............
      ............... ............... ...............
      ............... ............... ...............
      ............... ............... .SS.........SS.
      ............... ............... .Ss.........Ss.
      ............... ............... ..Cc.......Cc..
      ............... ............... ...Cc.....Cc...
      ............... ............... ....CCcccCc....
      ............... ............... .....CCCCc.....
      ..SS.......SS.. ............... .....WWWWw.....
      ..SsCCcccCcSs.. ............... .....CCCcc.....
      ...CcCCCCcCc... ....CCCSSCc.... .....TTTtt.....
      .....WWWWw..... ....CCcSsCc.... ....TTt.TTt....
      .....TTTtt..... .....TTTtt..... ...WWs...sWW...
      .....Ss.WW..... .....WW.Ss..... ...............
      .....WW........ ........WW..... ...............`,
  },
];

/** How far the frames start below the top of a figure. */
const BODY_TOP = 5;

/**
 * One person. The same numbers from `random` give the same person in every pose.
 * @param {import('../../../lib/spectators.js').Pose} pose
 * @param {string[]} shirts
 * @param {() => number} random
 */
export function local(pose, shirts, random) {
  const [skin, hair, shirt, head] = [SKINS, HAIRS, shirts, HEADS].map((choices) => pick(choices, random));
  const { heads, frames } = pick(PASTIMES, random);
  const legend = {
    S: skin,
    s: stepped(skin, -1),
    H: stepped(hair, 1),
    h: hair,
    C: shirt,
    c: stepped(shirt, -1),
    T: 'slate1',
    t: 'slate0',
    W: 'slate4',
    w: 'slate2',
    R: 'red2',
    r: 'red1',
    Y: 'gold3',
    y: 'gold1',
    e: 'ink1',
    m: pose === 'cheer' ? 'red0' : skin,
  };
  const [headX, headY] = heads[pose];
  const body = Pixels.fromGrid(frames[FRAMES[pose]], legend);
  const figure = new Pixels(body.width + 2, body.height + BODY_TOP)
    .draw(Pixels.fromGrid(head, legend), 1 + headX, headY)
    .draw(body, 1, BODY_TOP)
    .outlined('ink1');
  return random() < 0.5 ? figure : figure.mirrored();
}
