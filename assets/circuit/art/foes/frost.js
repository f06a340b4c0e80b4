// The minions, brutes and elite of the frost world.
import {
  blob,
  both,
  box,
  discs,
  eachSide,
  edge,
  facet,
  moved,
  oval,
  points,
  strokes,
  tube,
  tufted,
  union,
  vase,
  zigzags,
} from './forms.js';
import {
  AMBER,
  AZURE,
  CORAL,
  GOLD,
  GREEN,
  ICE,
  LEATHER,
  material,
  PINK,
  RED,
  SAND,
  SILVER,
  SNOW,
  SOOT,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
} from './materials.js';
import { GRIMACE, SHUT_EYE, SMALL_SHUT_EYE, YELP } from './winces.js';

/** @typedef {import('./figure.js').Foe} Foe */

const IVORY = material('skin2 skin6 skin8 skin9 slate5');

/** @type {Foe} */
export const snowUrchin = {
  body(figure) {
    figure
      .solid(union(tube('-9,40,1.2 -17,33,1.2 -21,27,1'), tube('-17,33,1.2 -15,26,1')), WOOD, { bands: '32' })
      .paint(strokes('-22,27 -19,30 -16,26'), 'red3')
      .solid(oval(0, 39, 12, 8.5), SNOW)
      .stamp(-1, 37, 'sk kk .. .. sk kk')
      .solid(blob('7,29! 14,27 21,22! 23,28! 16,32 8,33!'), GREEN, { bands: '332' })
      .solid(tube('-9,30,2.4 0,32,2.6 9,30,2.4'), GREEN, { bands: '33322' })
      .paint(zigzags('-5,30 -6,33', '0,31 0,34', '5,30 6,33', '14,28 15,31', '18,25 20,29'), 'gold4')
      .solid(oval(0, 20, 12.5, 11), SNOW, { round: 0.7 })
      .solid(facet('-2,1 10,4 12,14 -9,9'), CORAL, { bands: '233221' })
      .solid(tube('-10,9,1.2 13,14,1.2'), SILVER, { bands: '432' })
      .paint(strokes('12,14 16,17 14,22'), 'slate3');
    for (const ball of discs('16,44,3 21,44,2.6 18,40,2.8')) figure.solid(ball, SNOW);
  },
  face: (figure) =>
    figure
      .stamp(-8, 14, '.kk........... kwkk.......... kkkk.....kkk.. .kk.....kk.kk.')
      .stamp(
        -5,
        22,
        '...........k ..........kk k.......kkk. .kkkkkkkkk.. ...kPfPPk... ...kPPpPk... ....kkkk....',
      )
      .solid(facet('0,18 0,22 -15,22'), AMBER, { bands: '223' }),
  wince: (figure) =>
    figure
      .pair(3, 15, SMALL_SHUT_EYE)
      .stamp(-3, 24, YELP)
      .solid(facet('2,20 -1,18 -10,26 0,23'), AMBER, { bands: '223' }),
};

/** @type {Foe} */
export const penguinTout = {
  body(figure) {
    figure
      .solid(both(blob('2,43! 7,43 11,47! 1,47!')), AMBER)
      .solid(blob('5,24! 14,21 23,16! 22,30 23,41! 8,43!'), SAND, { bands: '3' })
      .plane(facet('7,25 21,19 21,39 8,41'), RED, 1);
    for (const [x, y] of points('12,25 12,30 12,35')) figure.stamp(x, y, 'YYYYYOYY .YYYYyY. yyyyyOyy');
    figure
      .solid(oval(0, 33, 9, 11), WHITE, { bands: '33332' })
      .solid(blob('-3,24! -3,34 -1,44! -14,43! -13,32 -11,24'), SAND)
      .solid(box(-13, 35, 10, 2), LEATHER)
      .stamp(-6, 30, 'k . . . yy ya . . . k')
      .solid(oval(0, 17, 10.5, 9), SOOT)
      .solid(union(both(oval(4, 18, 4, 4.5)), oval(0, 22, 6, 3.6)), WHITE, { bands: '3332', isJoined: true })
      .solid(both(facet('4,27 9,23 13,20 11,27 6,29')), SAND, { bands: '332' })
      .solid(blob('-8,10! -7,2! -1,3 5,1! 8,9!'), VIOLET)
      .paint(facet('-8,7 7,6 8,9 -8,10'), 'gold3')
      .solid(tube('-14,12,1 -4,11,1.5 6,10,1.5 13,8,1'), VIOLET, { bands: '332' });
  },
  face: (figure) =>
    figure
      .stamp(-8, 15, '.kkkkk....kkkkk. ...wkk......wkk. ...kkk......kkk.')
      .stamp(-4, 19, '..OOOo.. .OYOOoo. OOOOoood .dddddd. ..oOoo..'),
  wince: (figure) =>
    figure.pair(2, 15, SMALL_SHUT_EYE).stamp(-4, 19, '..OOOo.. OOYOOooo .dddddd. .ddPPdd. .oOOOoo. ..oooo..'),
};

/** @type {Foe} */
export const icicleBat = {
  body(figure) {
    for (const wing of eachSide(facet('5,22 12,17 17,8 23,17 22,39 19,26 16,26 14,36 11,28 6,30')))
      figure.solid(wing, AZURE, { bands: '2' });
    figure
      .plane(
        both(
          union(facet('17,8 23,17 22,39 20,20'), facet('17,10 14,37 13,22'), facet('5,22 17,8 13,19 6,25')),
        ),
        ICE,
        2,
      )
      .paint(both(zigzags('16,10 21,17 21,25')), 'slate5')
      .solid(facet('-7,26 7,26 6,39 4,33 0,48 -3,34 -5,41'), ICE, { bands: '233210' })
      .solid(both(facet('2,14 5,6 10,0.5 11,10 9,18')), ICE, { bands: '321' })
      .paint(both(facet('5,13 9,5 9,14')), 'violet3')
      .solid(tufted(0, 21, 11, 10, 12, 0.86), SNOW, { round: 0.7 })
      .stamp(-2, 21, 'PffP .pp.')
      .pair(21, 42, 'C c')
      .pair(13, 40, 'C c');
  },
  face: (figure) =>
    figure
      .pair(2, 15, '....kk .kkkk. kwrrk. krmrk. .kkk..')
      .pair(0, 23, '.....k kkkkk. ddwwk. kkwCk. ..Ck.. ..k...'),
  wince: (figure) => figure.pair(2, 16, SMALL_SHUT_EYE).stamp(-3, 24, YELP),
};

/** @type {Foe} */
export const yetiPorter = {
  body(figure) {
    figure
      .solid(box(9, 20, 22, 11), LEATHER, { bands: '33332' })
      .stamp(
        16,
        20,
        '.--......--..yy .--......--...y .--......--.... .--......--.... #yy######yy#### .ya......ya.... .--......--.... .--......--.... .--......--.... .--......--...y .--......--..yy',
      )
      .solid(box(11, 11, 17, 8), TEAL, { bands: '2221' })
      .stamp(
        11,
        11,
        'y+++++++++++++++y ................. ......yyyyy...... ......y...y..ww.. .............wr..',
      )
      .solid(box(18, 4, 12, 6), PINK, { bands: '3221' })
      .stamp(18, 1, '...yyyyyy... ...y....a... ...y....a... ............ ............ -----yy-----')
      .solid(both(blob('4,56 15,55 20,60 20,63! 3,63!')), AZURE)
      .pair(9, 61, 'w..w..w..w e..e..e..e')
      .solid(union(tufted(0, 43, 21, 16, 16, 0.86), both(tufted(20, 38, 8, 10, 9, 0.8))), SNOW)
      .solid(both(blob('5,30! 17,29! 16,39 18,48! 8,50! 3,40')), RED)
      .paint(both(zigzags('8,49 17,47')), 'gold3')
      .pair(6, 39, 'Yyyyy ya... ..... ..... .Yyyy .ya..')
      .shade(zigzags('-4,48 -2,51 0,48 2,51 4,48', '-11,53 -9,55 -7,53'))
      .solid(box(-31, 50, 14, 13), VIOLET, { round: 0.4 })
      .stamp(
        -28,
        46,
        '.yyyyyy. .y....a. .y....a. .y....a. ........ ........ ........ .ww..... wrrw.... .ww..GG. .....Gg.',
      )
      .solid(tufted(0, 23, 16, 15, 13, 0.82), SNOW, { round: 0.7 })
      .solid(vase('0,18 8,16 10,22 11,28 7,33 0,34'), AZURE, { bands: '3333332' })
      .stamp(-2, 23, 'bbbb .kk.')
      .solid(facet('-11,7 0,4 2,11 -9,14'), RED, { bands: '33221' })
      .paint(zigzags('-9,12 1,9', '-10,7 -1,4'), 'gold3');
  },
  face: (figure) =>
    figure
      .pair(2, 18, '.bbbbb. kkkkkkk kwkkwwk .wkkww. ..---..')
      .pair(0, 26, '.....w.. ....kwk. kkkkkwek ++++kkkk'),
  wince: (figure) => figure.pair(2, 18, SHUT_EYE).stamp(-5, 27, GRIMACE),
};

/** @type {Foe} */
export const mammoth = {
  body(figure) {
    figure
      .solid(both(box(6, 50, 13, 13)), LEATHER, { bands: '23211' })
      .pair(7, 60, '.w...w...w. wwe.wwe.wwe wwe.wwe.wwe')
      .solid(vase('0,18 17,22 24,36 24,55! 20,52! 18,58! 14,53! 11,58! 7,53! 4,57! 0,54!'), LEATHER)
      .shade(both(strokes('20,42 20,50', '14,46 14,52', '8,47 8,52')));
    for (const ear of eachSide(tufted(18, 22, 8, 9, 9, 0.8))) figure.solid(ear, LEATHER);
    figure
      .paint(both(oval(19, 23, 3, 4.5)), 'rose1')
      .solid(vase('0,8 10,11 15,22 14,34 8,41 0,42'), LEATHER, { bands: '2333333221' })
      .solid(vase('0,9 11,11 16,23! 11,19! 9,23! 6,19! 3,23! 0,19!'), AMBER, { round: 0.6 })
      .shade(both(strokes('5,14 6,18', '10,15 11,18')))
      .solid(vase('0,4 7,6 10,12! 0,12'), TEAL)
      .solid(tube('-10,12,1.6 0,11,1.6 10,12,1.6'), WHITE, { bands: '332' })
      .pair(0, 7, 'w..w..')
      .solid(oval(0, 3.4, 3, 2.6), CORAL);
    for (const tusk of eachSide(tube('8,37,2.8 14,45,3 23,46,2.8 29,38,2.2 28,29,0.7')))
      figure.solid(tusk, IVORY);
  },
  face: (figure) =>
    figure
      .pair(4, 24, '....kkk .kkkwwk kwkkwwk kwkkwek .kkkkk.')
      .solid(tube('0,33,5 0,42,4.4 -1,51,3.6 2,57,3 7,55,2.6'), LEATHER, { bands: '33321' })
      .plane(oval(0, 29, 4.4, 3), LEATHER, 2)
      .shade(strokes('-3,35 0,36 2,35', '-3,40 0,41 2,40', '-3,45 -1,46 1,45', '-3,50 1,50'), 2)
      .stamp(7, 53, 'fP Pp'),
  wince: (figure) =>
    figure
      .pair(4, 24, SHUT_EYE)
      .solid(oval(0, 41, 5, 5), RED, { bands: '0' })
      .paint(oval(0, 44, 3, 2), 'pink2')
      .solid(tube('0,32,4.6 4,37,4 12,36,3.4 17,32,2.8 20,33,2.8'), LEATHER)
      .stamp(20, 32, 'fP Pp'),
};

/** @type {Foe} */
export const figureSkater = {
  body(figure) {
    const skirt = moved(
      facet(
        '-5,42 5,42 16,43 25,42 19,47 22,51 13,50 10,56 4,52 -2,58 -6,53 -14,57 -15,52 -25,53 -19,48 -24,45',
      ),
      0,
      1,
    );
    figure
      .paint(
        strokes(
          '-17,38 -26,41 -30,47 -26,53',
          '17,38 26,41 29,46',
          '-10,62 -19,65 -15,69 -7,70',
          '7,70 15,67 14,64',
          '-8,76 -13,77 -7,79 8,79 13,77 9,76',
        ),
        'cyan2',
      )
      .solid(blob('2,7 12,3 21,7 31,3! 27,11 21,13! 30,16! 22,20 16,18! 20,25! 8,22'), SNOW, { round: 0.6 })
      .shade(strokes('10,8 16,8 23,10', '11,14 17,15 23,17'))
      .solid(tube('3,52,3.4 14,58,2.4 22,57,1.8'), ICE)
      .solid(facet('21,54 26,54 27,55 27,64 24,63 23,59 21,59'), WHITE)
      .paint(zigzags('27,56 29,56', '27,62 29,62', '29,53 29,64 27,66'), 'gold3')
      .solid(tube('-2,52,3.4 -1,61,2.4 0,69,1.8'), ICE)
      .solid(facet('-2,68 3,68 3,75 -6,75 -5,73 -2,72'), WHITE)
      .paint(zigzags('-8,75 -6,77 4,77', '-4,75 -4,77', '1,75 1,77'), 'gold3')
      .solid(skirt, VIOLET, { bands: '3333222' })
      .shade(zigzags('-5,46 -15,52', '-2,47 -6,53', '2,47 4,52', '5,46 13,50'))
      .paint(edge(skirt, 0, 2), 'violet4')
      .solid(tube('0,26,2 0,32,2.4'), ICE)
      .solid(vase('0,32 5,31 11,30! 7,37 5,45! 0,48!'), VIOLET, { bands: '2332211' })
      .solid(both(tufted(10, 34, 5, 4.5, 8)), ICE, { bands: '332' })
      .solid(tufted(0, 31, 8, 3.4, 10), SNOW, { bands: '332' })
      .stamp(-3, 35, '..w.. w.w.w .wCw. w.w.w ..w..')
      .solid(vase('0,9 7,11 9,18 7,25 0,30'), ICE, { bands: '22222221' })
      .solid(blob('-10,22! -11,12 -4,7 5,7 10,13 9,21! 6,14 1,12! -6,15'), SNOW)
      .solid(facet('-7,9 -9,3 -4,6 -1,0.5 2,6 6,2 5,9 -1,8'), GOLD, { bands: '4332' })
      .stamp(-1, 20, '.- BB');
  },
  face: (figure) =>
    figure
      .stamp(
        -8,
        14,
        '..........bbbb.. bbb......b...... ...bb........... kVVVV......VVVVk .kkkkk....kkkkk. ..wwbk....wwbk..',
      )
      .stamp(-3, 23, '.pp... pPPpp. .pp..p'),
  wince: (figure) => figure.pair(2, 16, SMALL_SHUT_EYE).stamp(-2, 23, '.pp. pddp pddp .pp.'),
};
