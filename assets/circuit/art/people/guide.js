// Jessie after hours: her collar turned up, and her old ring on a chain.
import { Pixels } from '../../../lib/pixels.js';
import { SKIN_TONES } from '../../../palette.js';

const [o, s, h, b, l] = SKIN_TONES.light;
const LEGEND = {
  ...{ o, s, h, b, l, a: 'skin5', p: 'rose2', e: 'skin1' },
  ...{ 1: 'red0', 2: 'red1', 3: 'orange0', 4: 'orange1', 5: 'slate2', 6: 'slate3', 7: 'slate4' },
  ...{ A: 'ink1', B: 'ink2', C: 'slate0', D: 'slate1', T: 'cyan1', t: 'cyan0', U: 'cyan2' },
  ...{
    X: 'gold1',
    Y: 'gold3',
    Z: 'gold4',
    k: 'ink0',
    w: 'slate5',
    i: 'green2',
    j: 'green0',
    m: 'red1',
    n: 'red2',
  },
};

const FIGURE = `
  ................................
  ...........233332.222........n..
  ........2334444332123222....Z...
  ......23344336776515662222.YX...
  .....233433677766511566522YX....
  ....2343367766255511125652X.....
  ....34336762566551hh1125621.....
  ...23335625665511hbbhh15621.....
  ...233256665511hbllbbbh1521.....
  ..2332356551hhbbllllbbbh5121....
  ..2343255shbbbbbbbbbbbbhs1221...
  ..343215shbbbbbbbbbbbbbhs1321...
  ..232231shbbbbbbbbbbbbbhs1221...
  .2223421shbbbbbbbbbbbbbhs12121..
  .234321hshbbbbbbbbbbbbbhs11321..
  .343221bshbbbbbbbbhbbbbhs12321..
  .232231hshbbbbbbblhbbbbhs11221..
  .223421Zshbppbbbblhbbbphs1Y121..
  .23432ZYXhbbbbbbbssbbbbhsZYX21..
  .2322U1Y1shbbbbbbbbbbbhs11X1t1..
  ..221DUT1shbbbbbbbbbbbhs11tTB1..
  ...11DCUT1shbbbbbbbbbhs11tTCB...
  .....DCCUT1shbbbbbbbhs11tTCBB...
  .....DCCCUT1sshhbbbhs11tTCCBA...
  ......DCCCUTtosssssootttCCBA....
  ....CCADCCCUT6hsssss5tTCCBABB...
  ..CDDCCADCCCTA6hbbh5ATCCBABCBB..
  .CDCCCCCAACCCTA6nw5ATCBAABCCBBB.
  .DCCCCCCCCADCTAAZYAATCABCCCCBBB.
  CDCCCBCCCADCCTAZAAYATCCABCCBABBB
  CCCCCBCCCCADCTAYAAXATCABCCCBABBB
  CCCCBACCCCCACTAAXXAATABCCCCBABBB`;

/** Each covers the face from the brows to the lower lip. */
const FACES = {
  wry: `
    .........eee..
    ........e...e.
    .eeee.........
    ..hhh....hhh..
    kkkkk....kkkk.
    .6wij....wij6.
    a.hh......hh..
    ..............
    ..............
    ...........m..
    ....mmmmmmm.a.
    ......nnn.....
    ..............`,
  warm: `
    ..............
    ..eee....eee..
    .e..........e.
    ..kkk....kkk..
    kkwjik..kwjik.
    .hwii....wiih.
    a.hh......hh..
    ..............
    ..............
    ..am.......m..
    ....mwwwwwm...
    .....nnnnn....
    ..............`,
  worried: `
    ....e...e.....
    ..ee.....ee...
    .e.........e..
    ..kkk....kkk..
    .kwjw....wjwk.
    ..wiw....wiw..
    a.hh......hh..
    ..............
    ..............
    ..............
    ......mmmm....
    .....mnnnnm...
    ..............`,
};

const SWEAT = '.U. .U. UwU UUT .T.';

export const MOODS = /** @type {(keyof typeof FACES)[]} */ (Object.keys(FACES));

export function guide(/** @type {keyof typeof FACES} */ mood) {
  const portrait = Pixels.fromGrid(FIGURE, LEGEND).draw(Pixels.fromGrid(FACES[mood], LEGEND), 10, 10);
  if (mood === 'worried') portrait.draw(Pixels.fromGrid(SWEAT, LEGEND), 24, 9);
  return portrait.outlined('skin0');
}
