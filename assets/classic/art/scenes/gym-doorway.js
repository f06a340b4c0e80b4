// Intro: the newcomer stands in the gym's open doors, with the morning behind.
import { Pixels } from '../../../lib/pixels.js';
import {
  centred,
  gradient,
  light,
  modulo,
  moulding,
  range,
  ring,
  slab,
  stepped,
  tinting,
} from '../../../lib/scenery.js';
import { SMALL, lettering, pennon } from '../../../lib/signage.js';
import { NEWCOMER } from './figures.js';

const CENTRE = 96;
const FLOOR = 66;

/** @param {Pixels} scene */
function drawRoom(scene) {
  scene.fill((x, y) => {
    const mortar = y % 6 === 0 || modulo(x + (Math.floor(y / 6) % 2) * 7, 14) === 0;
    return stepped(y < 40 ? 'ink2' : y < 43 ? 'red0' : 'blue0', mortar && (x + y) % 2 ? -1 : 0);
  });
  scene.rect(
    0,
    0,
    192,
    FLOOR,
    light(scene, (x, y) => 0.9 - Math.hypot(x - CENTRE, (y - 44) * 1.3) / 62),
  );
  scene.rect(0, FLOOR, 192, 30, (x, y) => {
    /** @type {(column: number) => number} */
    const board = (column) => Math.floor(((column - CENTRE) * 5) / (y - 38));
    return board(x) === board(x + 1) ? 'wood0' : 'ink1';
  });
  ring(scene, CENTRE, 98, 84, 18, 'wood1');
  moulding(scene, 0, FLOOR - 1, 192, ['ink0', 'ink0']);
  for (const [step, y] of [42, 50, 58, 66].entries()) {
    scene.rect(0, y, 32 + step * 6, 8, (x) => (x % 14 === 2 ? 'slate0' : 'ink0'));
    moulding(scene, 0, y, 34 + step * 6, ['wood2', 'wood1', 'wood0']);
  }
  [8, 30].forEach((x, index) =>
    scene.draw(pennon(index * 2, index ? 'green1' : 'red1', 25).recoloured(tinting([0.65, 0.6, 0.8])), x, 7),
  );
  slab(scene, 148, 8, 30, 21, 'slate1');
  scene.rect(157, 16, 12, 9, 'red1').rect(158, 17, 10, 7, 'slate1');
  scene.polygon(
    [
      [158, 26],
      [168, 26],
      [166, 36],
      [160, 36],
    ],
    (x, y) => ((x + y) % 3 === 0 || (x - y) % 3 === 0 ? 'slate2' : null),
  );
  scene.rect(157, 25, 12, 1, 'orange1');
  scene.ellipse(164, 76, 7, 2, 'ink0').ellipse(160, 72, 5, 5, 'red1').ellipse(159, 71, 4, 4, 'orange0');
  scene.line(160, 67, 160, 76, 'red0').line(155, 72, 164, 72, 'red0').set(157, 69, 'orange2');
}

/** @param {Pixels} scene */
function drawDoors(scene) {
  slab(scene, CENTRE - 21, 15, 42, FLOOR - 14, 'wood1');
  scene.rect(CENTRE - 18, 18, 36, FLOOR - 17, gradient(['orange2', 'gold3', 'gold4', 'slate5'], 14, 52));
  for (const x of range(CENTRE - 18, CENTRE + 18, 1)) {
    const treetop = Math.round(54 - Math.abs(Math.sin(x / 3)) * 3 - Math.abs(x - CENTRE) / 4);
    scene.rect(x, treetop, 1, 60 - treetop, 'gold3');
  }
  for (const side of [-1, 1]) {
    /** @type {(corners: number[][], colour: string) => void} */
    const panel = (corners, colour) =>
      void scene.polygon(
        corners.map(([x, y]) => [CENTRE + side * x, y]),
        colour,
      );
    panel(
      [
        [18, 18],
        [32, 12],
        [32, 73],
        [18, 67],
      ],
      'red0',
    );
    panel(
      [
        [18, 19],
        [30, 14],
        [30, 71],
        [18, 66],
      ],
      'orange0',
    );
    panel(
      [
        [22, 25],
        [27, 23],
        [27, 38],
        [22, 38],
      ],
      'gold3',
    );
    panel(
      [
        [20, 45],
        [29, 46],
        [29, 48],
        [20, 47],
      ],
      'gold4',
    );
    panel(
      [
        [19, 60],
        [30, 63],
        [30, 70],
        [19, 65],
      ],
      'wood3',
    );
  }
  slab(scene, CENTRE - 12, 4, 24, 9, 'green0');
  centred(scene, lettering('EXIT', SMALL, 'green3'), CENTRE + 1, 6);
}

/** @param {Pixels} scene */
function drawSunlight(scene) {
  const boards = gradient(['gold4', 'orange2', 'skin5', 'skin4'], FLOOR, 98);
  scene.rect(0, FLOOR + 1, 192, 30, (x, y) => {
    const [across, depth] = [Math.abs(x + 0.5 - CENTRE), y - FLOOR];
    if (across > 18 + depth * 1.3) return null;
    const legs = Math.abs(across - 4.5 - depth * 0.1) < 2.5 + depth * 0.14;
    if (legs || (depth > 15 && across < 6 + depth * 0.36)) return null;
    return stepped(boards(x, y), scene.get(x, y) === 'wood0' ? 0 : -1);
  });
  for (const [x, y] of [
    [58, 30],
    [134, 44],
    [54, 52],
    [139, 24],
    [131, 60],
  ])
    scene.set(x, y, 'gold2');
}

export function drawGymDoorway() {
  const scene = new Pixels(192, 96);
  drawRoom(scene);
  drawDoors(scene);
  drawSunlight(scene);
  return scene.draw(NEWCOMER, CENTRE - 11, FLOOR - 36);
}
