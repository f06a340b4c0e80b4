// Tier 3: a floodlit national arena.
import { Pixels } from '../../../lib/pixels.js';
import {
  Frieze,
  centred,
  glow,
  gradient,
  light,
  moulding,
  offsetFrom,
  range,
  ring,
  slab,
  sparkle,
  stepped,
  tinting,
  toning,
} from '../../../lib/scenery.js';
import { BOLD, SMALL, emblem, lettering, pennon } from '../../../lib/signage.js';
import { CENTRE, WIDTH, blankLayer } from './layout.js';
import { drawFloodlight, drawSeating, drawTruss } from './rigging.js';

const FLOOR = 230;

/**
 * A hanging four-sided screen, blank.
 * @type {(layer: Pixels, x: number) => void}
 */
function drawJumbotron(layer, x) {
  for (const side of [-1, 1]) {
    layer.rect(x + side * 26, 62, 1, 68, 'slate1');
    layer.polygon(
      [
        [x + side * 36, 129],
        [x + side * 45, 133],
        [x + side * 45, 166],
        [x + side * 36, 172],
      ],
      'ink0',
    );
    layer.polygon(
      [
        [x + side * 38, 134],
        [x + side * 44, 137],
        [x + side * 44, 163],
        [x + side * 38, 167],
      ],
      (_, y) => (y % 2 ? 'blue1' : side < 0 ? 'blue3' : 'blue2'),
    );
  }
  slab(layer, x - 37, 128, 74, 45, 'slate1');
  layer.rect(x - 35, 134, 70, 35, 'ink0').rect(x - 34, 135, 68, 33, (column, y) => {
    const ray = Math.floor(Math.atan2(y - 151, column - x + 0.5) * (10 / Math.PI)) & 1;
    return ray ? 'blue2' : 'blue1';
  });
  glow(layer, x, 151, 32, 15, 1.2);
  for (const bulb of range(x - 33, x + 35, 5)) layer.rect(bulb, 131, 2, 1, 'gold3');
  moulding(layer, x - 30, 173, 60, ['ink0', 'slate0', 'ink1']);
}

/** @type {(layer: Pixels, top: number) => void} */
function drawRibbonBoard(layer, top) {
  moulding(layer, 0, top, WIDTH, ['slate2', 'ink1', ...Array(7).fill('red1'), 'red0', 'ink0']);
  for (const x of range(96, WIDTH, 192)) {
    centred(layer, lettering('RPS 2050', SMALL, 'slate4', 'red0'), x, top + 3);
    for (const star of [-42, -33, -24, 23, 32, 41]) sparkle(layer, x + star, top + 5, 2, 'gold2');
  }
}

/**
 * A ribbed roof, slung from floodlit arches against the night.
 * @param {Pixels} room
 */
function drawCanopy(room) {
  room.rect(0, 0, WIDTH, 52, gradient(['blue0', 'blue0', 'blue1', 'blue2'], 0, 44));
  for (const x of range(0, WIDTH, 1)) {
    const fall = (offsetFrom(x + 0.5, 192) / 96) ** 2;
    const [arch, roof] = [Math.round(4 + 42 * fall), Math.round(30 + 16 * fall)];
    if (x % 12 === 0) room.rect(x, arch, 1, roof - arch, 'blue3');
    room.rect(x, roof, 1, 52 - roof, (_, y) => stepped(y < roof + 4 ? 'slate1' : 'slate0', x % 12 ? 0 : -1));
    room.set(x, roof, 'slate3');
    moulding(room, x, arch, 1, ['blue5', x % 4 ? 'blue3' : 'slate5', 'blue4']);
  }
}

/** @type {import('./layout.js').Venue} */
export const arena = {
  room() {
    const room = blankLayer().fill('blue0');
    drawCanopy(room);
    drawSeating(room, 106, FLOOR, 'blue0');
    moulding(room, 0, 97, WIDTH, ['slate0', ...Array(7).fill('ink1'), 'slate0']);
    for (const x of range(0, WIDTH, 12))
      room.rect(x, 99, 9, 5, gradient(x % 48 ? ['gold1', 'gold0'] : ['cyan1', 'cyan0'], 99, 104));
    drawTruss(room, 52, 'slate1');
    for (const x of [48, 240]) {
      drawFloodlight(room, x, 58, 30);
      drawFloodlight(room, x + 96, 58, -30);
    }
    for (const x of range(0, WIDTH, 96)) {
      [-19, 0, 19].forEach((across, index) =>
        centred(room, pennon(index, index === 1 ? 'blue2' : 'red1', index === 1 ? 33 : 27), x + across, 62),
      );
    }
    room.rect(0, FLOOR, WIDTH, 26, gradient(['ink1', 'blue0', 'blue1', 'blue1'], FLOOR, 250));
    for (const x of [0, CENTRE]) {
      glow(room, x, 246, 84, 13, 1.4);
      ring(room, x, 245, 66, 10, 'blue4');
      ring(room, x, 245, 40, 6, 'red2');
    }
    return room;
  },
  fixtures() {
    const layer = blankLayer();
    for (const x of range(96, WIDTH, 192)) {
      layer.rect(x - 4, 106, 8, 48, (_, y) => (y % 3 ? 'ink2' : 'slate1'));
      layer.polygon(
        [
          [x - 5, 160],
          [x + 5, 160],
          [x + 8, 216],
          [x - 8, 216],
        ],
        (_, y) => (y % 4 ? 'ink2' : 'slate0'),
      );
    }
    drawRibbonBoard(layer, 146);
    moulding(layer, 0, 212, WIDTH, ['slate0', 'ink0']);
    for (const x of range(0, WIDTH, 48)) {
      layer
        .rect(x, 214, 48, 16, 'ink0')
        .rect(x + 1, 214, 46, 15, gradient(['blue0', 'blue0', 'ink1'], 214, 230));
      [10, 24, 38].forEach((across, index) => centred(layer, emblem(index, 'blue1'), x + across, 216));
    }
    for (const x of [0, CENTRE]) drawJumbotron(layer, x);
    layer.rect(CENTRE - 34, 150, 68, 18, light(layer, -1));
    centred(layer, lettering('NATIONAL', BOLD, 'slate4', 'ink0'), CENTRE, 152);
    centred(layer, lettering('CHAMPIONSHIP', SMALL, 'gold2', 'ink0'), CENTRE, 161);
    [-16, 0, 16].forEach((across, index) => {
      centred(layer, emblem(index, 'gold3'), CENTRE + across, 137);
      centred(layer, emblem(index, 'slate4'), across, 141);
    });
    centred(layer, lettering('THROW', BOLD, 'gold3', 'ink0'), 0, 156);
    return layer;
  },
  shirts: ['red2', 'red2', 'blue3', 'blue4', 'slate4', 'gold2'],
  stands: [
    {
      distance: 'far',
      rows: range(112, 150, 5),
      spacing: 4,
      turnout: 0.9,
      lighting: tinting([0.45, 0.52, 0.82]),
    },
    {
      distance: 'middle',
      rows: [167, 174, 181],
      spacing: 8,
      turnout: 1,
      lighting: tinting([0.72, 0.72, 0.88]),
    },
    {
      distance: 'middle',
      rows: [188, 195],
      spacing: 8,
      turnout: 1,
      lighting: toning(['ink1', 'blue0', 'blue1', 'slate0', 'slate1', 'slate1']),
    },
    {
      distance: 'near',
      rows: [206, 216],
      spacing: 12,
      turnout: 1,
      lighting: toning(['ink0', 'ink1', 'blue0', 'blue0', 'blue1', 'blue1', 'blue1']),
    },
  ],
  front() {
    const front = new Frieze(96, 12);
    moulding(front, 0, 4, 96, ['slate4', 'slate2', 'red2', 'red1', 'red1', 'red1', 'red0', 'red0']);
    for (const x of range(0, 96, 16)) sparkle(front, x, 8, 1, 'slate3');
    slab(front, -5, 0, 10, 12, 'slate1');
    front.draw(new Pixels(4, 4).fill(gradient(['slate5', 'blue5', 'blue4'], 0, 3)), -2, 3);
    return front;
  },
};
