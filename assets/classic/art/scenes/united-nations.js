// Intro: two delegates throw for a treaty before the General Assembly.
import { Pixels, seeded } from '../../../lib/pixels.js';
import { beam, centred, glow, gradient, moulding, range, ring, slab, tinting } from '../../../lib/scenery.js';
import { flag, globe } from '../../../lib/signage.js';
import { spectator } from '../../../lib/spectators.js';
import { delegate } from './figures.js';

const CENTRE = 96;

const OLIVE_BRANCH = `
  ...#...........
  ..##...........
  ..#............
  #.o............
  ##o#...........
  .#o............
  ..o............
  #.o#...........
  ##o#...........
  .#o............
  ...o...........
  .##o#..........
  ..##o#.........
  .....o.#.......
  ...###o##......
  ....##.oo.##...
  ......###oooo..
  .......##.##.oo
  ..............o
  ............oo.`;

/** @param {Pixels} scene */
function drawChamber(scene) {
  scene.fill((x) => ['wood0', 'wood1', 'wood1', 'ink1'][x % 4]);
  scene.polygon(
    [
      [62, 0],
      [130, 0],
      [138, 70],
      [54, 70],
    ],
    (x) => (x % 6 ? 'gold1' : 'gold0'),
  );
  glow(scene, CENTRE, 18, 32, 28, 1.5);
  scene.rect(56, 40, 80, 30, (x) => (x % 5 ? 'green0' : 'ink1'));
  moulding(scene, 55, 38, 82, ['gold3', 'gold0', 'ink0']);
  scene.ellipse(CENTRE, 18, 18, 17, 'gold0').ellipse(CENTRE, 18, 17, 16, 'blue3');
  centred(scene, globe(9, 'blue2', 'slate4'), CENTRE, 7);
  ring(scene, CENTRE, 16, 10, 10, 'slate5');
  const branch = Pixels.fromGrid(OLIVE_BRANCH, { '#': 'slate5', o: 'blue5' });
  scene.draw(branch, CENTRE - 15, 9).draw(branch.mirrored(), CENTRE, 9);
  [4, 18, 32, 46, 136, 150, 164, 178].forEach((x, nation) => {
    const top = Math.round(14 - Math.abs(x + 5 - CENTRE) / 8);
    scene.draw(flag(nation, 10, 14), x, top).rect(x - 1, top - 1, 12, 1, 'gold2');
  });
}

/** @param {Pixels} scene */
function drawAssembly(scene) {
  const random = seeded(42);
  const benches = new Pixels(192, 96);
  for (const desk of [46, 58, 70]) {
    /** @type {(x: number) => number} */
    const deskTop = (x) => Math.round(desk - ((x - CENTRE) / 30) ** 2);
    const seats = range(desk % 8, 192, 10).filter((x) => Math.abs(x - CENTRE) > 42);
    for (const x of seats) {
      const pose = random() < 0.3 ? 'cheer' : 'still';
      centred(
        benches,
        spectator('middle', pose, ['slate1', 'blue3', 'slate4', 'red2'], random),
        x,
        deskTop(x) - 10,
      );
    }
    for (const x of range(0, 192, 1).filter((column) => Math.abs(column - CENTRE) > 38)) {
      moulding(benches, x, deskTop(x), 1, [
        'wood4',
        'wood2',
        x % 10 < 4 ? 'slate4' : 'wood2',
        'wood1',
        ...Array(10).fill('ink1'),
      ]);
    }
  }
  scene.draw(benches.recoloured(tinting([0.78, 0.76, 0.86])));
}

export function drawUnitedNations() {
  const scene = new Pixels(192, 96);
  drawChamber(scene);
  drawAssembly(scene);
  scene.rect(0, 70, 192, 26, gradient(['ink1', 'green0', 'green0'], 68, 96));
  scene.ellipse(CENTRE, 85, 56, 11, 'blue0').ellipse(CENTRE, 81, 56, 11, 'blue2');
  ring(scene, CENTRE, 81, 56, 11, 'gold2');
  glow(scene, CENTRE, 80, 48, 9, 1.6);
  for (const side of [-1, 1]) {
    beam(scene, [CENTRE + side * 70, 0, 3], [CENTRE + side * 24, 80, 16], 1);
    scene.ellipse(CENTRE + side * 25, 81, 11, 2, 'blue1');
  }
  scene.rect(CENTRE - 2, 73, 4, 7, 'wood1').rect(CENTRE - 5, 80, 10, 2, 'wood1');
  slab(scene, CENTRE - 9, 71, 18, 4, 'wood2');
  scene.polygon(
    [
      [91, 68],
      [101, 68],
      [103, 72],
      [89, 72],
    ],
    'slate5',
  );
  scene.rect(92, 69, 7, 1, 'slate2').rect(99, 70, 2, 2, 'red2');
  const winner = {
    H: 'slate4',
    h: 'slate2',
    S: 'skin5',
    s: 'skin3',
    C: 'slate4',
    c: 'slate3',
    d: 'slate1',
    T: 'blue3',
  };
  const loser = {
    H: 'wood2',
    h: 'wood1',
    S: 'skin7',
    s: 'rose1',
    C: 'red2',
    c: 'red1',
    d: 'red0',
    T: 'gold3',
  };
  scene
    .draw(delegate('rock', winner), CENTRE - 31, 46)
    .draw(delegate('scissors', loser).mirrored(), CENTRE + 1, 46);
  for (const side of [-1, 0, 1]) scene.line(CENTRE + side * 3, 53, CENTRE + side * 6, 49, 'gold3');
  for (const x of range(4, 192, 15).filter((seat) => Math.abs(seat - CENTRE) > 36)) {
    const top = 84 + (x % 3);
    scene
      .ellipse(x, top + 11, 8, 6, 'ink0')
      .ellipse(x, top, 4, 4.5, 'slate0')
      .ellipse(x, top + 1, 4, 4.5, 'ink0');
  }
  return scene;
}
