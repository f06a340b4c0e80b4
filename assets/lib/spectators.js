// The people in the stands, at three distances.
import { Pixels } from './pixels.js';
import { pick, stepped } from './scenery.js';

/** @typedef {'still' | 'sway' | 'cheer'} Pose */
/** @typedef {'near' | 'middle' | 'far'} Distance */

const SKINS = ['skin7', 'skin6', 'skin5', 'skin4', 'skin3', 'rose2'];
const HAIRS = ['ink1', 'ink1', 'wood0', 'wood1', 'skin2', 'gold1', 'orange0', 'slate2'];

/** @type {(grid: string) => string[]} */
function splitColumns(grid) {
  const rows = grid
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  return rows[0].map((_, column) => rows.map((row) => row[column]).join('\n'));
}

/** Heads, and bodies at rest and cheering. Capitals are lit: Hair, Skin, Clothes; e is an eye, m the mouth. */
const FIGURES = {
  near: {
    heads: splitColumns(`
      ......... ......... ......... ..hhhhh.. ......... ...hHh...
      ..HHhhh.. ..HHhhh.. ..CCCCc.. .hHHhhhh. ......... ...hhh...
      .HHhhhhh. .HHhhhhh. .CCCCCcc. hHHhhhhhh ..SSSSs.. ..HHhhh..
      .hhhhShh. .HhhShhh. cccccccc. hhhhhhhhh .SSSSSSs. .HHhhhhh.
      .hSSSSsh. hhSSSSshh .hsssssh. hhSSSSshh .hSSSSsh. .hhSSShh.
      .SSeSeSs. hhSeSeShh .SSeSeSs. hhSeSeShh .SSeSeSs. .hSeSeSh.
      .SSSSSSs. hhSSSSshh .SSSSSSs. .hSSSSsh. .SSSSSSs. .SSSSSSs.
      ..SSmSs.. hhSSmSshh ..SSmSs.. ..SSmSs.. ..hSmSh.. ..SSmSs..
      ...sss... hh.sss.hh ...sss... ...sss... ...hhh... ...sss...`),
    bodies: splitColumns(`
      ............... SS...........Ss
      ............... SS...........Ss
      ............... Ss...........Ss
      ............... Cc...........Cc
      ............... Cc...........Cc
      ............... CCc.........Ccc
      ............... .CCc.......Ccc.
      ............... .CCCc.....Cccc.
      ....CCcccCc.... ..CCCCcccCccc..
      ...CCCCCCCcc... ...CCCCCCCcc...
      ..CCCCCCCCCcc.. ....CCCCCCc....
      ..CCcCCCCCccc.. ....CCCCCcc....
      ..CCcCCCCcccc.. ....CCCCCcc....
      ..cCSSccSsccc.. ....CCCCccc....
      ...PPPpPPPpp... ....PPPPPpp....
      ...PPPp.PPpp... ....PPp.PPp....
      ....PPp.PPp.... ....PPp.PPp....`),
  },
  middle: {
    heads: splitColumns(`
      .Hhh. .Hhh. .CCc. hHhhh
      Hhhhh Hhhhh ccccc Hhhhh
      hSSSh hSShh hSSsh hSSSh
      SSSSs hSSsh SSSSs SSSSs
      .SSs. hSSsh .SSs. .SSs.`),
    bodies: splitColumns(`
      ......... S.......S
      ......... S.......s
      ......... C.......c
      ......... C.......c
      ......... CC.....cc
      ..CCcCc.. .CCCcCcc.
      .CCCCCcc. ..CCCCc..
      .CCCCCcc. ..CCCCc..
      .ScCCccs. ..CCCcc..
      ..ccccc.. ..ccccc..`),
  },
  far: {
    heads: splitColumns(`
      .hh.
      .Ss.
      .Ss.`),
    bodies: splitColumns(`
      .... S..S
      .... C..c
      .... C..c
      CCCc .Cc.
      CCcc .Cc.
      cccc .cc.`),
  },
};

/**
 * One person. The same numbers from `random` give the same person in every pose.
 * @param {Distance} distance
 * @param {Pose} pose
 * @param {string[]} shirts
 * @param {() => number} random
 */
export function spectator(distance, pose, shirts, random) {
  const { heads, bodies } = FIGURES[distance];
  const [skin, hair, shirt, head] = [SKINS, HAIRS, shirts, heads].map((choices) => pick(choices, random));
  const legend = {
    S: skin,
    s: stepped(skin, -1),
    H: stepped(hair, 1),
    h: hair,
    C: shirt,
    c: stepped(shirt, -1),
    P: 'slate0',
    p: 'ink2',
    e: 'ink1',
    m: pose === 'cheer' ? 'red0' : skin,
  };
  const body = Pixels.fromGrid(bodies[pose === 'cheer' ? 1 : 0], legend);
  const face = Pixels.fromGrid(head, legend);
  const mood = random();
  const nod = pose === 'sway' && mood < 0.35 ? 1 : 0;
  const lean = pose === 'sway' && mood > 0.7 ? 1 : 0;
  const figure = new Pixels(body.width + 2, body.height + 1).draw(body, 1, 1);
  figure.draw(face, 1 + (body.width - face.width) / 2 + lean, 1 + nod);
  return distance === 'near' ? figure.outlined('ink1') : figure;
}
