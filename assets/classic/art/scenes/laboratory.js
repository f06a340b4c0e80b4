// Intro: an implanted hand glows in a tank while a scientist looks on.
import { Pixels } from '../../../lib/pixels.js';
import { raisedHand } from '../../../lib/raised-hand.js';
import {
  bands,
  centred,
  glow,
  gradient,
  light,
  moulding,
  range,
  ring,
  slab,
  sparkle,
  stroke,
} from '../../../lib/scenery.js';
import { emblem } from '../../../lib/signage.js';
import { SCIENTIST } from './figures.js';

const TANK = 96;

/** @type {(scene: Pixels, left: number, top: number, width: number, height: number) => void} */
function drawMonitor(scene, left, top, width, height) {
  slab(scene, left, top, width, height, 'slate0');
  scene.rect(left + 2, top + 2, width - 4, height - 4, (_, y) => (y % 2 ? 'ink0' : 'ink1'));
}

/** @param {Pixels} scene */
function drawInstruments(scene) {
  drawMonitor(scene, 6, 9, 48, 24);
  for (const x of range(10, 50, 1)) {
    const twist = Math.round(Math.sin(x / 4) * 7);
    if (x % 3 === 0) scene.line(x, 21 - twist, x, 21 + twist, 'blue2');
    scene.rect(x, 20 + twist, 1, 2, 'pink2').rect(x, 20 - twist, 1, 2, 'cyan2');
  }
  drawMonitor(scene, 138, 9, 48, 36);
  [9, 15, 26].forEach((length, index) => {
    scene.draw(emblem(index, 'green3'), 142 + index * 15, 13);
    scene.rect(143, 28 + index * 5, 38, 2, 'green0').rect(143, 28 + index * 5, length + 8, 2, 'green3');
  });
  drawMonitor(scene, 138, 48, 48, 16);
  const pulse = [
    [141, 56],
    [150, 56],
    [153, 51],
    [156, 60],
    [159, 56],
    [167, 56],
    [170, 51],
    [173, 60],
    [176, 56],
    [182, 56],
  ];
  pulse.slice(1).forEach(([x, y], index) => scene.line(pulse[index][0], pulse[index][1], x, y, 'red3'));
  moulding(scene, 0, 78, 192, ['slate2', 'slate1', 'slate0', 'ink0']);
  for (const x of range(0, 192, 24)) {
    slab(scene, x, 82, 24, 15, 'ink2');
    scene.rect(x + 8, 86, 8, 1, 'slate1');
  }
  for (const [x, liquid] of Object.entries({ 146: 'pink2', 162: 'green3', 177: 'gold3', 8: 'violet3' })) {
    const middle = Number(x);
    scene.polygon(
      [
        [middle - 1, 67],
        [middle + 2, 67],
        [middle + 2, 71],
        [middle + 6, 78],
        [middle - 5, 78],
        [middle - 1, 71],
      ],
      (_, y) => (y > 72 ? liquid : 'slate2'),
    );
    scene.rect(middle - 2, 67, 5, 1, 'slate4').set(middle - 2, 74, 'slate5');
  }
}

/** The open hand, with its chip and the traces that run from it to each fingertip. */
function implantedHand() {
  const hand = raisedHand('paper', 1.25, ['cyan3', 'skin4', 'skin6', 'skin8']);
  const traces = [
    [22, 40, 16, 33, 12, 11],
    [24, 40, 23, 33, 22, 6],
    [27, 40, 29, 33, 32, 9],
    [30, 42, 36, 35, 42, 17],
    [21, 48, 11, 46, 5, 35],
    [24, 50, 23, 56, 23, 69],
    [27, 50, 28, 56, 28, 69],
  ];
  for (const [fromX, fromY, bendX, bendY, tipX, tipY] of traces) {
    hand.line(fromX, fromY, bendX, bendY, 'cyan1').line(bendX, bendY, tipX, tipY, 'cyan1');
    hand.set(bendX, bendY, 'cyan3');
    sparkle(hand, tipX, tipY, 1, 'cyan2');
  }
  hand.rect(20, 39, 12, 12, (x, y) => ((x + y) % 2 ? 'gold3' : 'gold0')).rect(21, 40, 10, 10, 'ink1');
  return hand.rect(23, 42, 6, 6, 'cyan2').rect(24, 43, 4, 4, 'cyan3').rect(25, 44, 2, 2, 'slate5');
}

export function drawLaboratory() {
  const scene = new Pixels(192, 96).fill((x, y) => (x % 24 === 0 || y % 20 === 0 ? 'ink0' : 'ink1'));
  scene.ellipse(TANK, 46, 68, 62, (x, y) => {
    const lit = bands(['cyan0', 'blue0', 'ink1'], () => (Math.hypot(x - TANK, (y - 46) * 0.9) - 28) / 36)(
      x,
      y,
    );
    return scene.get(x, y) === 'ink0' ? 'ink1' : lit;
  });
  for (const side of [-1, 1]) {
    const hose = [
      [30, 4],
      [44, 6],
      [60, 3],
      [98, 3],
    ].map(([x, y]) => [TANK + side * x, y]);
    stroke(scene, hose, 2, (x) => (x % 3 ? 'slate0' : 'ink0'));
  }
  drawInstruments(scene);
  scene.rect(TANK - 30, 6, 60, 76, 'cyan0');
  glow(scene, TANK, 44, 30, 42, 1.9);
  for (const [x, y, radius] of [
    [73, 22, 2],
    [76, 64, 1.5],
    [119, 50, 2.5],
    [116, 66, 1.5],
    [121, 17, 1.5],
  ])
    ring(scene, x, y, radius, radius, 'cyan2');
  centred(scene, implantedHand(), TANK, 10);
  for (const [x, width] of [
    [-30, 1],
    [-27, 2],
    [26, 1],
    [29, 1],
  ])
    scene.rect(TANK + x, 6, width, 76, light(scene, x < 0 ? 2 : 1));
  const steel = bands(['slate1', 'slate4', 'slate2', 'slate1', 'slate0'], (x) => (x - TANK + 35) / 70);
  scene.rect(TANK - 33, 0, 66, 7, steel).rect(TANK - 35, 80, 70, 16, steel);
  moulding(scene, TANK - 33, 7, 66, ['ink0', 'cyan2']);
  moulding(scene, TANK - 35, 79, 70, ['cyan3', 'slate3']);
  scene.rect(TANK - 35, 85, 70, 6, gradient(['ink0', 'ink1'], 85, 91));
  for (const x of range(TANK - 30, TANK + 32, 7)) scene.rect(x, 87, 4, 2, x > TANK + 18 ? 'red3' : 'cyan2');
  return scene.draw(SCIENTIST, 28, 56);
}
