// Tier 1: a school gym at dusk.
import { Pixels } from '../../../lib/pixels.js';
import {
  Frieze,
  beam,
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
  stepped,
  tinting,
} from '../../../lib/scenery.js';
import { BOLD, SMALL, emblem, lettering, pennon } from '../../../lib/signage.js';
import { CENTRE, WIDTH, blankLayer } from './layout.js';
import { local } from './locals.js';

const BENCHES = [196, 208, 220];
const FLOOR = 229;

const CONE = Pixels.fromGrid(
  `
  .....Lo.....
  .....Lo.....
  ....LOOo....
  ....LOOo....
  ....WWWw....
  ...WWWWww...
  ...LOOOoo...
  ...LOOOoo...
  ..LLOOOOoo..
  ..LOOOOOoo..
  LOOOOOOOOooo
  dddddddddddd`,
  { L: 'orange2', O: 'orange1', o: 'orange0', W: 'slate4', w: 'slate2', d: 'red0' },
);

/** @param {Pixels} room */
function drawWall(room) {
  room.rect(0, 0, WIDTH, FLOOR, (x, y) => {
    const paint = y < 158 ? 'wood2' : y < 161 ? 'red1' : y < 163 ? 'wood3' : 'cyan0';
    const along = modulo(x + (Math.floor(y / 7) % 2) * 8, 16);
    const mortar = y % 7 === 0 || along === 0;
    return stepped(paint, mortar && (y < 158 || y > 163) && (x + y) % 2 === 0 ? -1 : 0);
  });
  room.rect(
    0,
    0,
    WIDTH,
    110,
    light(room, (_, y) => (y - 110) / 45),
  );
  for (const x of range(48, WIDTH, 96)) {
    room.rect(x + 4, 56, 3, 130, light(room, -1));
    room.rect(
      x - 4,
      56,
      8,
      130,
      (column) =>
        ['slate1', 'slate0', 'ink2', 'slate0', 'slate0', 'slate0', 'slate1', 'ink2'][column - x + 4],
    );
    for (const y of range(64, 180, 12)) room.set(x, y, 'slate2');
  }
}

/** @type {(room: Pixels, x: number) => void} */
function drawWindow(room, x) {
  slab(room, x - 28, 72, 56, 44, 'slate0');
  room.rect(x - 26, 74, 52, 40, gradient(['blue1', 'violet1', 'pink1', 'red3', 'orange2'], 74, 110));
  for (const tree of range(-26, 26, 1)) {
    const height = Math.round(6 + 3 * Math.abs(Math.sin((x + tree) / 4)) + 3 * Math.sin((x + tree) / 13));
    room.rect(x + tree, 114 - height, 1, height, 'violet0');
  }
  for (const bar of [-13, 0, 13]) room.rect(x + bar, 74, 1, 40, 'ink2');
  for (const y of [86, 100]) room.rect(x - 26, y, 52, 1, 'ink2');
  moulding(room, x - 30, 116, 60, ['wood4', 'wood3', 'wood0', 'wood1']);
}

/**
 * The building is cut away, so that the evening sky shows over its skylights.
 * @param {Pixels} room
 */
function drawRooftop(room) {
  room.rect(0, 0, WIDTH, 31, gradient(['blue1', 'blue1', 'violet1', 'pink1'], 0, 28));
  for (const x of range(0, WIDTH, 96)) {
    room.set(x + 31, 4, 'blue5').set(x + 70, 8, 'blue5');
    for (const row of range(0, 13, 1)) {
      const half = 14 + row;
      room.rect(x - half, 13 + row, half * 2, 1, (column) => {
        const isFrame = row === 0 || Math.abs(column + 0.5 - x) > half - 2 || modulo(column - x, 8) === 0;
        return isFrame ? 'ink1' : row < 6 ? 'gold0' : 'gold1';
      });
    }
    slab(room, x + 45, 18, 6, 8, 'slate0');
    slab(room, x + 43, 15, 10, 3, 'slate1');
  }
  moulding(room, 0, 26, WIDTH, ['rose1', 'red1', 'red1', 'red0', 'ink0']);
}

/** @param {Pixels} room */
function drawRoof(room) {
  drawRooftop(room);
  room.rect(0, 31, WIDTH, 23, (x) => (x % 6 < 2 ? 'wood0' : 'wood1'));
  for (const x of range(0, WIDTH, 32)) {
    for (const [drop, colour] of ['slate1', 'ink2'].entries()) {
      room.line(x, 33 + drop, x + 16, 52 + drop, colour).line(x + 16, 52 + drop, x + 32, 33 + drop, colour);
    }
  }
  for (const y of [31, 53]) moulding(room, 0, y, WIDTH, ['slate1', 'slate0', 'slate0', 'ink0']);
  for (const x of range(48, WIDTH, 96)) {
    beam(room, [x, 66, 7], [x, 150, 30], 1.4);
    room.ellipse(x, 66, 4, 3, 'gold4');
    room.polygon(
      [
        [x - 3, 57],
        [x + 3, 57],
        [x + 10, 66],
        [x - 10, 66],
      ],
      (column) => (column < x - 2 ? 'green2' : column < x + 4 ? 'green1' : 'green0'),
    );
  }
}

/** @param {Pixels} room */
function drawBunting(room) {
  const colours = ['red2', 'gold2', 'blue3', 'slate3'];
  for (const x of range(0, WIDTH, 1)) {
    const y = Math.round(131 - (offsetFrom(x, 96) / 16) ** 2);
    const length = 7 - Math.abs((x % 8) - 4) * 2;
    room.rect(x + 1, y + 2, 1, length, light(room, -1)).set(x, y, 'wood0');
    room.rect(x, y + 1, 1, length, stepped(colours[(x >> 3) % 4], x % 8 > 4 ? -1 : 0));
  }
}

/** @param {Pixels} room */
function drawBanner(room) {
  const banner = new Pixels(82, 32).fill((x, y) => {
    const row = y - Math.round(1.4 * Math.sin((x / 81) * Math.PI));
    if (row < 0 || row > 28) return null;
    if (row === 2 || row === 26) return 'red2';
    return row === 28 || x > 79 ? 'wood4' : 'skin8';
  });
  centred(banner, lettering('LOCAL', BOLD, 'red1', 'wood4'), 41, 8);
  centred(banner, lettering('CHAMPIONSHIP', SMALL, 'blue1'), 41, 20);
  banner.draw(emblem(0, 'blue2'), 7, 6).draw(emblem(2, 'blue2'), 64, 6);
  room.rect(CENTRE - 39, 146, 82, 29, light(room, -1));
  centred(room, banner, CENTRE, 142);
  room.line(CENTRE - 41, 142, CENTRE - 46, 136, 'wood4').line(CENTRE + 40, 142, CENTRE + 45, 136, 'wood4');
}

/** @type {(room: Pixels, x: number) => void} */
function drawHoop(room, x) {
  room.rect(x - 15, 141, 36, 26, light(room, -1));
  slab(room, x - 18, 138, 36, 25, 'slate3');
  room.rect(x - 7, 148, 14, 11, 'red2').rect(x - 6, 149, 12, 9, 'slate3');
  room.polygon(
    [
      [x - 6, 160],
      [x + 6, 160],
      [x + 3, 172],
      [x - 3, 172],
    ],
    (column, y) => ((column + y) % 3 === 0 || (column - y) % 3 === 0 ? 'slate4' : null),
  );
  moulding(room, x - 7, 159, 14, ['orange1', 'orange0']);
}

/** @type {(room: Pixels, x: number) => void} */
function drawScoreboard(room, x) {
  room.rect(x - 22, 146, 48, 26, light(room, -1));
  slab(room, x - 24, 144, 48, 26, 'green1');
  for (const [side, name] of ['HOME', 'AWAY'].entries()) {
    const column = x - 11 + side * 22;
    centred(room, lettering(name, SMALL, 'slate3'), column + 1, 148);
    room.rect(column - 7, 156, 14, 10, 'ink0');
    centred(room, lettering('00', SMALL, 'orange1'), column, 159);
  }
}

/** @param {Pixels} room */
function drawBleachers(room) {
  room.rect(0, 186, WIDTH, FLOOR - 186, (x) => (x % 48 < 2 ? 'ink2' : 'ink1'));
  moulding(room, 0, 178, WIDTH, ['slate1', 'ink2']);
  for (const x of range(0, WIDTH, 12)) room.rect(x, 180, 1, 6, 'slate0');
  for (const y of [184, ...BENCHES]) {
    moulding(room, 0, y, WIDTH, ['blue1', 'blue0', 'blue0', 'blue0', 'ink1', 'ink0', 'ink0']);
    for (const x of range(0, WIDTH, 48)) room.rect(x, y, 1, 5, 'ink1').set(x + 3, y + 2, 'blue1');
  }
}

/** @param {Pixels} room */
function drawFloor(room) {
  [229, 231, 234, 237, 241, 245, 250].forEach((top, course) => {
    room.rect(0, top, WIDTH, 6, (x, y) => {
      const along = modulo(x + course * 19, 48);
      if (y === top || along === 0) return 'skin2';
      return y === top + 2 && along > 8 + course * 3 && along < 22 + course * 3 ? 'skin4' : 'skin3';
    });
  });
  room.ellipse(CENTRE, 248, 44, 9, (x, y) => (room.get(x, y) === 'skin2' ? 'blue0' : 'blue1'));
  ring(room, CENTRE, 248, 45, 10, 'wood3');
  room.rect(0, 234, WIDTH, 1, 'wood3');
  for (const x of [0, CENTRE]) glow(room, x, 250, 90, 14, 1.2);
  room.rect(
    0,
    FLOOR,
    WIDTH,
    9,
    light(room, (_, y) => (y - 238) / 5),
  );
}

/** @type {import('./layout.js').Venue} */
export const gym = {
  room() {
    const room = blankLayer();
    drawWall(room);
    drawRoof(room);
    for (const x of range(0, WIDTH, 96)) drawWindow(room, x);
    drawBunting(room);
    drawBanner(room);
    drawHoop(room, 96);
    drawScoreboard(room, 288);
    [-24, 0, 24].forEach((x, index) =>
      centred(room, pennon(index, ['blue2', 'red1', 'green1'][index], 28), x, 143),
    );
    drawBleachers(room);
    drawFloor(room);
    return room;
  },
  fixtures: blankLayer,
  shirts: ['cyan2', 'blue4', 'green2', 'pink2', 'slate3', 'violet2'],
  stands: [
    {
      distance: 'near',
      person: local,
      rows: [188],
      spacing: 16,
      turnout: 0.65,
      lighting: tinting([0.8, 0.78, 0.85]),
    },
    {
      distance: 'near',
      person: local,
      rows: [201, 213, 225],
      spacing: 16,
      turnout: 0.5,
      lighting: tinting([0.55, 0.56, 0.76]),
    },
  ],
  front() {
    const front = new Frieze(128, 14);
    for (const x of range(0, 128, 1)) {
      const y = Math.round(10 - (offsetFrom(x - 64, 128) / 23) ** 2);
      moulding(front, x, y, 1, (x >> 2) % 2 ? ['gold3', 'gold1'] : ['ink2', 'ink1']);
    }
    return centred(front, CONE, 0, 1);
  },
};
