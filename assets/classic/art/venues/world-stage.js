// Tier 5: an open-air stage under fireworks, with the Earth in a golden wreath.
import { Pixels, seeded } from '../../../lib/pixels.js';
import { raisedHand } from '../../../lib/raised-hand.js';
import {
  Frieze,
  bands,
  beam,
  centred,
  glow,
  gradient,
  light,
  modelled,
  moulding,
  range,
  ring,
  slab,
  sparkle,
  stepped,
  stroke,
  tinting,
  toning,
} from '../../../lib/scenery.js';
import { BOLD, SMALL, flag, globe, lettering } from '../../../lib/signage.js';
import { CENTRE, WIDTH, blankLayer } from './layout.js';
import { drawSeating } from './rigging.js';

const GOLD = ['gold0', 'gold1', 'gold2', 'gold4'];
const RIM = 122;
const FLOOR = 228;

/** @type {(room: Pixels, x: number, y: number, radius: number, colour: string) => void} */
function drawFirework(room, x, y, radius, colour) {
  glow(room, x, y, radius, radius, 1);
  for (const ray of range(0, 18, 1)) {
    const angle = (ray * Math.PI) / 9;
    const reach = radius * (ray % 2 ? 0.7 : 1);
    for (const along of range(reach * 0.4, reach, 1)) {
      const tone = stepped(colour, along > reach - 2 ? 1 : along > reach * 0.65 ? 0 : -1);
      room.set(x + Math.cos(angle) * along, y + Math.sin(angle) * along + along ** 2 / 130, tone);
    }
  }
  sparkle(room, x, y, 2, colour);
}

/** @param {Pixels} room */
function drawSky(room) {
  room.fill(gradient(['blue0', 'blue0', 'blue0', 'blue1', 'violet1'], 0, RIM + 8));
  const random = seeded(5);
  for (let star = 0; star < 60; star++)
    room.set(random() * WIDTH, 2 + random() * 88, star % 3 ? 'blue3' : 'blue5');
  for (const x of [0, CENTRE]) {
    for (const aim of [-120, -50, 50, 120]) beam(room, [x + aim / 6, RIM, 2], [x + aim, 10, 13], 1.5);
  }
  drawFirework(room, 120, 56, 23, 'pink2');
  drawFirework(room, 262, 48, 25, 'gold3');
  drawFirework(room, 186, 40, 14, 'cyan2');
  drawFirework(room, 152, 18, 14, 'gold3');
  drawFirework(room, 222, 17, 13, 'violet3');
  drawFirework(room, 40, 46, 20, 'green3');
  drawFirework(room, 334, 66, 17, 'red3');
  range(6, WIDTH, 16).forEach((x, nation) => {
    room.rect(x, 104, 1, RIM - 104, 'slate2').set(x, 103, 'gold3');
    const cloth = flag(nation, 12, 8);
    room.rect(x + 1, 105, 12, 9, (column, y) =>
      cloth.get(column - x - 1, y - 105 - (((column - x) >> 2) & 1)),
    );
  });
}

/** @type {(layer: Pixels, x: number, y: number) => void} */
function drawWreath(layer, x, y) {
  layer.ellipse(x, y, 35, 35, 'ink1');
  ring(layer, x, y, 32, 32, 'blue3');
  const branch = new Pixels(50, 100);
  for (const angle of range(-0.95, 1.3, 0.22)) {
    const [stemX, stemY] = [50 - Math.cos(angle) * 37, 50 + Math.sin(angle) * 37];
    for (const splay of [-0.75, 0.35]) {
      const tip = [stemX - Math.sin(angle - splay) * 7, stemY - Math.cos(angle - splay) * 7];
      const leaf = stroke(new Pixels(50, 100), [[stemX, stemY], tip], 1.2, 'gold2');
      leaf.ellipse((stemX + tip[0]) / 2, (stemY + tip[1]) / 2, 2.5, 2.5, 'gold2');
      branch.draw(modelled(leaf, GOLD, 1));
    }
  }
  layer.draw(branch, x - 50, y - 50).draw(branch.mirrored(), x, y - 50);
}

/** @type {(layer: Pixels, x: number, y: number) => void} */
function drawCup(layer, x, y) {
  layer.ellipse(x, y, 31, 31, (column, row) =>
    Math.floor((Math.atan2(row + 0.5 - y, column + 0.5 - x) * 8) / Math.PI) & 1 ? 'blue1' : 'blue0',
  );
  const handle = stroke(
    new Pixels(50, 48),
    [
      [12, 7],
      [4, 6],
      [4, 15],
      [15, 23],
    ],
    1.6,
    'gold2',
  );
  const cup = handle.draw(handle.mirrored());
  cup.ellipse(25, 6, 14, 23, (_, row) => (row > 2 ? 'gold2' : null)).rect(9, 1, 32, 3, 'gold2');
  cup.rect(23, 26, 4, 14, 'gold2').ellipse(25, 33, 4, 2, 'gold2').ellipse(25, 46, 11, 7, 'gold2');
  const polish = bands(['gold2', 'gold4', 'gold3', 'gold2', 'gold1'], (column) => (column - 10) / 29);
  const shaded = modelled(cup, GOLD, 1).map((colour, column, row) =>
    colour === 'gold2' ? polish(column, row) : colour,
  );
  centred(layer, shaded.rect(11, 4, 28, 1, 'gold1'), x, y - 22);
  sparkle(layer, x - 9, y - 20, 4, 'gold4');
}

/** @type {(layer: Pixels, x: number) => void} */
function drawScroll(layer, x) {
  for (const side of [-1, 1]) {
    layer.polygon(
      [
        [x + side * 30, 158],
        [x + side * 50, 158],
        [x + side * 44, 167],
        [x + side * 50, 177],
        [x + side * 30, 177],
      ],
      (_, y) => (y === 158 || y === 176 ? 'gold1' : 'red0'),
    );
  }
  slab(layer, x - 35, 152, 70, 22, 'gold2');
  layer.rect(x - 33, 154, 66, 18, gradient(['red1', 'red1', 'red0'], 154, 172));
  centred(layer, lettering('WORLD', BOLD, 'gold3', 'skin0'), x, 156);
  centred(layer, lettering('CHAMPIONSHIP', SMALL, 'gold3', 'skin0'), x, 165);
  for (const side of [-26, 25]) sparkle(layer, x + side, 159, 2, 'gold3');
}

/** @type {(layer: Pixels, x: number, shape: import('../../../lib/raised-hand.js').Throw) => void} */
function drawStatue(layer, x, shape) {
  centred(layer, raisedHand(shape, 0.9, GOLD).outlined('ink0'), x, 104);
  const flutes = ['slate1', 'slate2', 'slate1', 'slate2', 'slate1', 'slate0', 'slate1', 'slate0', 'ink2'];
  layer.rect(x - 9, 158, 18, 56, (column) => flutes[(column - x + 9) >> 1]);
  layer.rect(
    x - 9,
    158,
    18,
    56,
    light(layer, (_, y) => (164 - y) / 18),
  );
  slab(layer, x - 13, 154, 26, 6, 'gold2');
}

/** @type {import('./layout.js').Venue} */
export const worldStage = {
  room() {
    const room = blankLayer();
    drawSky(room);
    drawSeating(room, RIM, FLOOR, 'ink2');
    room.rect(0, FLOOR, WIDTH, 28, gradient(['ink0', 'ink1', 'blue0', 'blue0'], FLOOR, 252));
    for (const x of [0, CENTRE]) {
      room.ellipse(x, 247, 88, 13, gradient(['blue0', 'blue1', 'blue2'], 232, 248));
      ring(room, x, 247, 88, 13, gradient(['gold0', 'gold1', 'gold2'], 234, 246));
      ring(room, x, 247, 60, 8, 'gold1');
    }
    return room;
  },
  fixtures() {
    const layer = blankLayer();
    for (const y of [RIM - 2, 146, 170]) {
      moulding(layer, 0, y, WIDTH, ['gold2', 'gold0', 'gold0', 'gold1', 'ink0']);
      for (const x of range(0, WIDTH, 6)) layer.rect(x, y + 1, 2, 2, 'gold4');
    }
    moulding(layer, 0, 212, WIDTH, ['slate0', ...Array(14).fill('ink1'), 'ink2']);
    const inShadow = toning(['ink0', 'blue0', 'blue0', 'blue1', 'blue1']);
    range(2, WIDTH, 16).forEach((x, nation) => layer.draw(flag(nation, 12, 9).recoloured(inShadow), x, 215));
    drawStatue(layer, 96, 'rock');
    drawStatue(layer, 288, 'scissors');
    for (const x of [0, CENTRE]) drawWreath(layer, x, 128);
    centred(layer, globe(31, 'blue3', 'green2'), CENTRE, 97);
    drawCup(layer, 0, 128);
    for (const x of [0, CENTRE]) drawScroll(layer, x);
    return layer;
  },
  shirts: ['red2', 'blue4', 'gold3', 'green2', 'slate4', 'violet2', 'orange1'],
  stands: [
    {
      distance: 'far',
      rows: range(131, 150, 4),
      spacing: 4,
      turnout: 1,
      lighting: tinting([0.42, 0.42, 0.68]),
      glowSticks: ['gold3'],
    },
    {
      distance: 'far',
      rows: range(157, 174, 5),
      spacing: 4,
      turnout: 1,
      lighting: tinting([0.6, 0.56, 0.72]),
    },
    { distance: 'middle', rows: [184], spacing: 8, turnout: 1, lighting: tinting([0.6, 0.55, 0.7]) },
    {
      distance: 'middle',
      rows: [190, 196],
      spacing: 8,
      turnout: 1,
      lighting: tinting([0.36, 0.38, 0.7]),
    },
    {
      distance: 'near',
      rows: [206, 216],
      spacing: 12,
      turnout: 1,
      lighting: toning(['ink0', 'ink1', 'blue0', 'ink2', 'ink2', 'blue1', 'slate0']),
    },
  ],
  front() {
    const front = new Frieze(32, 12);
    moulding(front, 0, 4, 32, ['gold4', 'gold2', 'gold1', 'gold0', 'gold0', 'gold0', 'gold1', 'gold0']);
    for (const x of range(0, 32, 4)) front.rect(x, 7, 2, 3, 'gold2');
    front.ellipse(0, 4, 4, 4, gradient(['gold3', 'slate5'], 0, 3));
    slab(front, -5, 4, 10, 8, 'gold2');
    sparkle(front, 0, 8, 1, 'red2');
    return front;
  },
};
