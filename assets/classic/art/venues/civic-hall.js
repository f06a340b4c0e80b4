// Tier 2: a town's old assembly hall, all velvet and brass.
import {
  Frieze,
  arch,
  centred,
  glow,
  gradient,
  light,
  modulo,
  moulding,
  offsetFrom,
  range,
  ring,
  slab,
  sparkle,
  stepped,
  tinting,
} from '../../../lib/scenery.js';
import { BOLD, SMALL, emblem, lettering } from '../../../lib/signage.js';
import { CENTRE, WIDTH, blankLayer } from './layout.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

const BAYS = [0, CENTRE];
const BALCONY = 168;
const FLOOR = 232;
const FOLDS = ['red0', 'red1', 'red1', 'red2', 'red1', 'red1', 'red1', 'red0', 'red0', 'skin0'];

/** @param {Pixels} room */
function drawWalls(room) {
  room.fill((x, y) => {
    const diamond = Math.abs(offsetFrom(x, 12)) + Math.abs(offsetFrom(y, 16));
    return diamond === 2 && y > 60 ? 'green1' : 'green0';
  });
  room.rect(0, 0, WIDTH, 50, 'wood0');
  for (const x of range(0, WIDTH, 24)) {
    for (const y of [19, 34]) {
      slab(room, x + 2, y, 20, 12, 'wood1');
      sparkle(room, x + 12, y + 6, 1, 'gold1');
      room.set(x + 12, y + 6, 'gold2');
    }
  }
  moulding(room, 0, 49, WIDTH, [
    'wood3',
    'wood2',
    'wood1',
    'wood0',
    'wood0',
    'wood0',
    'gold1',
    'wood1',
    'ink1',
  ]);
  for (const x of range(0, WIDTH, 6)) room.rect(x, 52, 3, 3, 'wood3');
  room.rect(0, 182, WIDTH, FLOOR - 182, 'ink1');
  for (const x of range(0, WIDTH, 16)) room.rect(x + 2, 186, 12, 16, 'ink0').rect(x + 3, 187, 11, 15, 'ink1');
  for (const y of [198, 210, 222]) {
    for (const x of range(y % 8, WIDTH, 12)) {
      arch(room, x, y - 1, 6, y + 12, 'ink0');
      arch(room, x, y, 5, y + 9, 'green0');
    }
  }
}

/** @type {(room: Pixels, x: number) => void} */
function drawWindow(room, x) {
  arch(room, x, 106, 21, 166, 'wood0');
  arch(room, x, 107, 20, 166, (column) => (column < x ? 'wood3' : 'wood2'));
  arch(room, x, 110, 17, 166, gradient(['blue0', 'blue1', 'blue2'], 110, 146));
  for (const [across, y] of [
    [-8, 118],
    [6, 122],
    [12, 132],
    [-12, 134],
  ])
    room.set(x + across, y, 'blue5');
  room.rect(x, 110, 1, 56, 'wood1');
  for (const y of [127, 143]) room.rect(x - 17, y, 34, 1, 'wood1');
}

/** @type {(layer: Pixels, x: number, y: number) => void} */
function drawClock(layer, x, y) {
  layer.ellipse(x + 1.5, y + 2.5, 14, 14, 'skin0');
  layer.ellipse(x + 0.5, y + 0.5, 13.5, 13.5, gradient(['gold3', 'gold2', 'gold0'], y - 13, y + 13));
  layer.ellipse(x + 0.5, y + 0.5, 11.5, 11.5, 'gold0').ellipse(x + 0.5, y + 0.5, 10.5, 10.5, 'skin8');
  for (const hour of range(0, 12, 1)) {
    const angle = (hour * Math.PI) / 6;
    layer.set(x + Math.round(Math.cos(angle) * 9), y + Math.round(Math.sin(angle) * 9), 'wood1');
  }
  layer.line(x, y, x, y - 7, 'ink1').line(x, y, x - 4, y + 4, 'ink1');
}

/** @type {(room: Pixels, x: number) => void} */
function drawCurtain(room, x) {
  arch(room, x, 62, 50, 186, 'gold0');
  arch(room, x, 63, 49, 186, (column, y) => ((column + y) % 4 === 0 ? 'gold1' : 'gold2'));
  arch(room, x, 66, 46, 186, 'gold0');
  arch(room, x, 67, 45, 186, (column, y) => {
    const across = Math.abs(column - x + 0.5);
    const swag = 122 - (offsetFrom(across, 30) / 4.6) ** 2 - across / 4 - y;
    if (swag > 0) return swag < 3 ? (column % 2 ? 'gold2' : 'gold0') : FOLDS[Math.floor(swag) % 10];
    return stepped(FOLDS[modulo(column - x, 10)], swag > -5 ? -1 : 0);
  });
  room.rect(
    x - 50,
    166,
    100,
    20,
    light(room, (_, y) => (166 - y) / 10),
  );
}

/**
 * The hem of a raised house curtain, whose velvet fills whatever lies above the picture.
 * @param {Pixels} room
 */
function drawValance(room) {
  for (const x of range(0, WIDTH, 1)) {
    const hem = Math.round(34 - (offsetFrom(x, 48) / 6.5) ** 2);
    room.rect(x, 0, 1, hem, (_, y) => (y < hem * 0.2 ? 'red0' : FOLDS[Math.floor((y / hem) * 30 + 3) % 10]));
    moulding(room, x, hem, 1, ['gold3', 'gold1', ...Array(3).fill(x % 2 ? 'gold2' : 'gold0'), 'skin0']);
  }
  for (const x of range(24, WIDTH, 48)) {
    room.rect(x, 4, 1, 28, 'gold2');
    slab(room, x - 1, 31, 3, 7, 'gold2');
  }
}

/** @type {(room: Pixels, x: number) => void} */
function drawChandelier(room, x) {
  glow(room, x, 86, 34, 26, 1.2);
  room.rect(x, 58, 1, 30, (_, y) => (y % 3 ? 'gold2' : 'gold0'));
  for (const radius of [9, 19])
    ring(room, x + 0.5, 87, radius + 0.5, 9, (_, y) => (y >= 87 ? 'gold3' : null));
  room.ellipse(x + 0.5, 94, 3.5, 5, (column) => (column > x ? 'gold1' : 'gold3'));
  for (const across of [-19, -9, 0, 9, 19]) {
    room.rect(x + across - 2, 87, 5, 1, 'gold2').rect(x + across, 83, 1, 4, 'slate4');
    sparkle(room, x + across, 81, 1, 'gold3');
    room.rect(x + across, 101 - Math.round(across ** 2 / 45), 1, 3, 'cyan3');
  }
}

/** @type {(layer: Pixels, x: number) => void} */
function drawColumn(layer, x) {
  const flutes = ['wood2', 'wood4', 'wood3', 'wood4', 'wood3', 'wood2', 'wood3', 'wood2', 'wood1', 'wood0'];
  layer.rect(x - 5, 58, 10, 124, (column) => flutes[column - x + 5]);
  for (const y of [58, 160]) slab(layer, x - 7, y, 14, 5, 'gold1');
  layer.ellipse(x, 134, 3, 4, gradient(['slate5', 'gold4', 'gold3'], 131, 138));
  moulding(layer, x - 2, 138, 4, ['gold2', 'gold1', 'gold0']);
}

/** @type {(layer: Pixels, x: number) => void} */
function drawBalcony(layer, x) {
  moulding(layer, x - 48, BALCONY - 2, 96, [
    'gold2',
    'gold0',
    'wood0',
    ...Array(10).fill('wood1'),
    'wood2',
    'wood1',
    'wood0',
    'ink0',
    'ink0',
  ]);
  const rosette = [
    'blue1',
    'blue1',
    'slate3',
    'slate3',
    'red1',
    'red1',
    'red2',
    'slate3',
    'blue2',
    'blue2',
    'blue2',
    'blue1',
  ];
  for (const centre of [x - 26, x, x + 26]) {
    layer.ellipse(centre, BALCONY, 12, 11, (column, y) => {
      if (y < BALCONY) return null;
      const pleat = Math.floor(Math.atan2(y - BALCONY, column + 0.5 - centre) * 3.5) % 2;
      return stepped(rosette[Math.floor(Math.hypot(column + 0.5 - centre, y - BALCONY))], -pleat);
    });
  }
}

/** @type {import('./layout.js').Venue} */
export const civicHall = {
  room() {
    const room = blankLayer();
    drawWalls(room);
    drawValance(room);
    for (const x of BAYS) {
      drawWindow(room, x + 96);
      drawCurtain(room, x);
      drawChandelier(room, x + 96);
    }
    room.rect(0, FLOOR, WIDTH, 24, (x, y) => {
      const course = Math.floor(Math.sqrt((y - FLOOR) * 1.2));
      const tile = Math.floor(x / 16 + (Math.sin((x * Math.PI) / 96) * (FLOOR - y)) / 40);
      return modulo(tile + course, 2) ? 'slate0' : 'ink1';
    });
    for (const x of BAYS) glow(room, x, 250, 80, 16, 1.4);
    moulding(room, 0, FLOOR - 2, WIDTH, ['wood1', 'wood0', 'ink0']);
    return room;
  },
  fixtures() {
    const layer = blankLayer();
    for (const x of BAYS) {
      drawBalcony(layer, x + 96);
      for (const side of [-52, 52]) drawColumn(layer, x + side);
    }
    drawClock(layer, CENTRE, 76);
    slab(layer, CENTRE - 38, 146, 76, 26, 'gold2');
    layer
      .rect(CENTRE - 36, 148, 72, 22, 'gold0')
      .rect(CENTRE - 35, 149, 70, 20, gradient(['wood0', 'ink1'], 149, 169));
    centred(layer, lettering('REGIONAL', BOLD, 'gold3', 'gold0'), CENTRE, 152);
    centred(layer, lettering('CHAMPIONSHIP', SMALL, 'wood3'), CENTRE, 162);
    for (const x of BAYS) {
      [-22, 0, 22].forEach((across, index) => {
        const y = x ? 137 : 150;
        layer.ellipse(
          x + across + 0.5,
          y + 0.5,
          9.5,
          9.5,
          gradient(['gold3', 'gold2', 'gold0'], y - 9, y + 9),
        );
        layer.ellipse(x + across + 0.5, y + 0.5, 8, 8, 'blue0');
        centred(layer, emblem(index, 'gold2'), x + across, y - 5);
      });
    }
    return layer;
  },
  shirts: ['slate2', 'blue3', 'cyan1', 'blue4', 'violet2', 'slate4'],
  stands: [
    {
      distance: 'near',
      rows: [163, 171],
      spacing: 12,
      turnout: 0.9,
      lighting: tinting([0.9, 0.82, 0.8]),
      aisle: 60,
    },
    {
      distance: 'near',
      rows: [206, 218, 230],
      spacing: 12,
      turnout: 0.85,
      lighting: tinting([0.3, 0.33, 0.6]),
    },
  ],
  front() {
    const front = new Frieze(64, 20);
    for (const x of range(0, 64, 1)) {
      const y = Math.round(13 - (offsetFrom(x - 32, 64) / 11.5) ** 2);
      moulding(front, x, y, 1, [x % 4 ? 'red2' : 'red3', 'red1', 'red0']);
    }
    front.rect(-2, 5, 4, 15, (x) => ['gold2', 'gold4', 'gold1', 'gold0'][x + 2]);
    front.ellipse(0, 3, 3, 3, gradient(['gold3', 'gold2', 'gold0'], 0, 6)).set(-1, 1, 'gold4');
    moulding(front, -4, 18, 8, ['gold2', 'gold0']);
    return front;
  },
};
