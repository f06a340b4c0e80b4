// Intro: a green, clean city on a bright morning.
import { Pixels } from '../../../lib/pixels.js';
import { arch, gradient, modelled, moulding, range, ring, stepped } from '../../../lib/scenery.js';

const SHORE = 72;

const HOT_DOG_BLIMP = Pixels.fromGrid(
  `
  ......LLLLLLLLLLLLLLLLL......
  ....LLBBBBBBBBBBBBBBBBBbb....
  ..RRRRRyyRRRRyyRRRRyyRRRRRR..
  .RRrrryrryrryrryrryrryrrrrrr.
  .rrrrrrrrryyrrrryyrrrryyrrrd.
  ..ddLLLLLLLLLLLLLLLLLLLLBdd..
  ....LBBBBBBBBBBBBBBBBBBBb....
  ....BBBBBBBBBBBBBBBBBBBbb....
  ......bbbbbbbbbbbbbbbbb......
  ...........s.....s...........
  ..........WWcWcWcWW..........
  ...........sssssss...........`,
  {
    L: 'skin8',
    B: 'orange2',
    b: 'orange1',
    R: 'red3',
    r: 'red2',
    d: 'red1',
    y: 'gold3',
    s: 'slate2',
    W: 'slate5',
    c: 'cyan1',
  },
);

/** @type {(scene: Pixels, x: number, y: number, size: number, tones: string[]) => void} */
function drawPuffs(scene, x, y, size, tones) {
  const puffs = [
    [-1.1, 0.2, 0.7],
    [1.1, 0.25, 0.65],
    [0, -0.2, 1],
  ];
  for (const [across, down, radius] of puffs) {
    tones.forEach((tone, layer) => {
      const inset = (layer * size) / 6;
      scene.ellipse(
        x + across * size - inset * 0.7,
        y + down * size - inset * 0.8,
        radius * size - inset,
        radius * size * 0.85 - inset,
        tone,
      );
    });
  }
}

/** @type {(scene: Pixels, x: number, base: number, size: number) => void} */
function drawCloud(scene, x, base, size) {
  for (const [lift, tone] of ['slate4', 'slate5'].entries()) {
    for (const [across, radius] of [
      [-1.5, 0.5],
      [-0.5, 1.1],
      [0.6, 0.8],
      [1.5, 0.45],
    ]) {
      scene.ellipse(x + across * size - lift, base - 1, radius * size - lift, radius * size, (_, y) =>
        y < base - lift * 2 ? tone : null,
      );
    }
  }
}

/** @type {(scene: Pixels, x: number, top: number, radius: number) => void} */
function drawGardenTower(scene, x, top, radius) {
  scene.rect(x, top - 7, 1, 8, 'slate5');
  arch(scene, x, top, radius, SHORE, (column, y) => {
    const across = (column + 0.5 - x) / radius;
    const glazed = Math.abs(across + 0.1) < 0.6 && y % 4 > 0 && y > top + 3;
    return stepped(glazed ? 'blue4' : 'slate4', across < -0.25 ? 1 : across > 0.4 ? -1 : 0);
  });
  for (const y of range(top + 16, SHORE - 6, 15)) {
    for (const side of [-1, 1]) drawPuffs(scene, x + side * (radius - 1), y - 1, 2.4, ['green2', 'green3']);
    moulding(scene, x - radius - 3, y, radius * 2 + 6, ['slate5', 'slate2']);
  }
}

/** @type {(scene: Pixels, x: number, y: number, turn: number) => void} */
function drawTurbine(scene, x, y, turn) {
  scene.rect(x, y, 1, 20, 'slate4');
  for (const angle of range(turn, turn + 6, (Math.PI * 2) / 3)) {
    scene.line(x, y, Math.round(x + Math.cos(angle) * 8), Math.round(y + Math.sin(angle) * 8), 'slate5');
  }
}

export function drawSolvedWorld() {
  const scene = new Pixels(192, 96).fill(gradient(['blue3', 'blue4', 'blue5', 'cyan3'], -6, 66));
  ring(scene, 24, 16, 13, 13, (x, y) => ((x + y) % 2 ? 'gold4' : null));
  scene.ellipse(24, 16, 10, 10, 'gold4').ellipse(24, 16, 8, 8, 'slate5');
  for (const [x, y, size] of [
    [58, 22, 8],
    [166, 35, 7],
    [2, 35, 5],
    [132, 50, 9],
  ])
    drawCloud(scene, x, y, size);
  drawTurbine(scene, 14, 42, 0.4);
  drawTurbine(scene, 32, 45, 1.1);
  drawTurbine(scene, 176, 46, 0);
  for (const x of range(0, 192, 1)) {
    const ridge = Math.round(62 - 3 * Math.sin(x / 13) - 2 * Math.cos(x / 29));
    scene.rect(x, ridge, 1, 14, gradient(['green3', 'green2', 'cyan1'], ridge, ridge + 14));
  }
  for (const [x, top] of [
    [56, 44],
    [72, 30],
    [90, 36],
    [108, 26],
    [128, 38],
    [146, 48],
  ])
    arch(scene, x, top, 5, SHORE, (column, y) => (column < x - 2 ? 'blue4' : y % 3 ? 'blue3' : 'blue4'));
  for (const [x, top, radius] of [
    [64, 38, 6],
    [136, 34, 6],
    [82, 22, 7],
    [118, 24, 7],
    [100, 9, 8],
  ])
    drawGardenTower(scene, x, top, radius);
  for (const x of range(2, 192, 11))
    drawPuffs(scene, x, SHORE - 2 + (x % 2), 4, ['green1', 'green2', 'green3']);
  scene.rect(0, SHORE + 2, 192, 24, (x, y) => {
    const mirrored = scene.get(x + (y % 4) - 2, SHORE - 4 - (y - SHORE) * 2);
    return y % 2 && mirrored?.startsWith('slate')
      ? 'cyan3'
      : gradient(['cyan2', 'blue4', 'blue3'], SHORE, 96)(x, y);
  });
  for (const x of range(8, 192, 28)) scene.rect(x, 68, 2, 9, (column) => (column > x ? 'slate2' : 'slate4'));
  moulding(scene, 0, 66, 192, ['slate5', 'slate2']);
  const train = new Pixels(50, 8).polygon(
    [
      [1, 1],
      [42, 1],
      [49, 7],
      [1, 7],
    ],
    'slate4',
  );
  scene.draw(modelled(train, ['blue2', 'red2', 'slate5', 'slate5'], 1), 14, 59);
  scene.rect(17, 62, 40, 2, (x) => (x % 5 ? 'blue2' : null));
  for (const [x, y, size] of [
    [8, 88, 12],
    [34, 96, 10],
    [184, 86, 13],
    [158, 96, 10],
  ]) {
    drawPuffs(scene, x, y, size, ['green0', 'green1', 'green2', 'green3']);
    for (const [across, down] of [
      [-6, -2],
      [3, -6],
      [8, 1],
      [-1, 2],
      [-13, 3],
    ])
      scene.rect(x + across, y + down, 2, 2, 'pink2').set(x + across, y + down, 'slate5');
  }
  return scene.draw(HOT_DOG_BLIMP, 146, 10);
}
