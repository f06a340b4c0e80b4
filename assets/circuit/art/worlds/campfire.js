// A rest stop: a kettle on a brazier, and a stool with a mug.
import { Pixels } from '../../../lib/pixels.js';
import { bands, range } from '../../../lib/scenery.js';

import { corners, hoop, tube, turned } from './solids.js';

const IRON = ['ink1', 'ink2', 'slate0', 'slate1'];
const ENAMEL = ['cyan0', 'cyan1', 'cyan2', 'cyan3'];
const WOOD = ['wood1', 'wood2', 'wood3'];
/** For each frame, the tongues of flame as "column,height,lean". */
const FLAMES = ['13,12,-2 33,9,2 18,9,-1 28,11,1 23,7,0', '13,8,-3 33,13,1 18,11,1 28,8,2 23,9,-1'];
const FIRE = ['red2', 'orange1', 'gold3', 'gold4'];
const STEAM = ['38,8,0.8 41,6,1.3 40,3,1.7 44,2,1', '38,8,0.8 39,5,1.3 43,4,1.8 45,1,1'];

const layer = () => new Pixels(64, 48);

function kettle() {
  const pot = hoop(layer(), [23, 9, 7, 7], 1.4, ['slate1', 'slate2', 'slate3']);
  tube(pot, '29,17,2 33,15,1.5 35,11,1.2', ENAMEL.slice(0, 3));
  turned(pot, 23, 6, '0,1 2,1 2,3 4,5 4,6 8,9 12,9 15,7', ENAMEL);
  return pot
    .rect(15, 19, 16, 3, 'cyan0')
    .rect(16, 22, 14, 7, 'red0')
    .rect(18, 12, 2, 2, 'slate5')
    .outlined('ink1');
}

function fire(/** @type {number} */ frame) {
  const flames = layer();
  FIRE.forEach((tone, heat) => {
    for (const [x, height, lean] of corners(FLAMES[frame])) {
      const [tall, wide] = [height * (1 - heat * 0.24), 3.6 - heat * 0.8];
      tube(
        flames,
        `${x},29,${wide} ${x - lean / 3},${29 - tall / 2},${wide * 0.65} ${x + lean * (1 - heat / 4)},${29 - tall},0.5`,
        [tone],
      );
    }
  });
  return flames;
}

function brazier() {
  const bowl = layer();
  for (const leg of ['17,37,1.3 15,42,1.2 12,45,1.2', '29,37,1.3 31,42,1.2 34,45,1.2', '23,38,1.2 23,44,1.2'])
    tube(bowl, leg, IRON.slice(1));
  turned(bowl, 23, 29, '0,14 2,14 2,13 7,11 10,6', IRON);
  for (const x of range(14, 32, 4)) bowl.rect(x, 32, 2, 2, 'gold3').rect(x, 34, 2, 1, 'orange0');
  return bowl.rect(10, 29, 26, 1, 'orange2').outlined('ink0');
}

function stool() {
  const seat = layer();
  for (const leg of ['47,36,1.4 45,45,1.4', '57,36,1.4 59,45,1.4', '47,41,1 57,41,1']) tube(seat, leg, WOOD);
  seat.ellipse(52, 35, 9, 3, 'wood1').ellipse(
    52,
    33.5,
    9,
    2.6,
    bands(['wood2', 'wood3', 'orange2'], (x) => (60 - x) / 17),
  );
  const mug = Pixels.fromGrid('wkkks.. wrrrsss wrrrs.s wrrrsss wwwss..', {
    w: 'slate5',
    s: 'slate3',
    r: 'red2',
    k: 'wood1',
  });
  return seat.draw(mug, 50, 28).outlined('skin0');
}

export function campfire(/** @type {number} */ frame) {
  const picture = layer().ellipse(
    23,
    44,
    20 + frame,
    3.5,
    bands(['red0', 'red1', 'orange0'], (x) => 1 - Math.abs(x - 23) / 19),
  );
  picture.draw(kettle()).draw(fire(frame)).draw(brazier()).draw(stool());
  for (const [x, y] of corners(frame ? '9,16 38,20 12,9' : '11,13 39,16 7,21')) picture.set(x, y, 'gold3');
  return tube(picture, STEAM[frame], ['slate2', 'slate3', 'slate4']);
}
