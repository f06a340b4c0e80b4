// Tier 4: a glass dome lit by neon.
import { seeded } from '../../../lib/pixels.js';
import { raisedHand } from '../../../lib/raised-hand.js';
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
  sparkle,
  stepped,
  tinting,
  toning,
} from '../../../lib/scenery.js';
import { BOLD, SMALL, emblem, lettering } from '../../../lib/signage.js';
import { CENTRE, WIDTH, blankLayer } from './layout.js';
import { drawSeating } from './rigging.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

const RIM = 138;
const FLOOR = 226;

/** @param {Pixels} room */
function drawGlass(room) {
  room.fill(gradient(['violet0', 'pink0'], 90, RIM));
  const random = seeded(4);
  for (let star = 0; star < 70; star++)
    room.set(random() * WIDTH, 10 + random() * 90, star % 4 ? 'violet2' : 'violet4');
  for (const x of range(0, WIDTH, 12)) {
    const top = RIM - 10 - Math.floor(random() * 24);
    room.rect(x, top, 11, RIM - top, (column, y) =>
      y % 4 === 2 && column % 3 === 1 && (column * y) % 7 < 3 ? 'pink1' : 'ink1',
    );
  }
  const courses = [12, 44, 74, 99, 120, RIM];
  /** @type {(x: number, course: number) => [number, number]} */
  const joint = (x, course) => [
    x,
    Math.round(courses[course] - (5 - course) * 2 * (1 + Math.cos((x * Math.PI) / 96)) + 10 - course * 2),
  ];
  const strut = light(room, 1);
  for (const course of range(0, 5, 1)) {
    for (const x of range((course % 2) * 16, WIDTH, 32)) {
      room.line(...joint(x, course), ...joint(x + 32, course), strut);
      for (const side of [-16, 16]) room.line(...joint(x, course), ...joint(x + side, course + 1), strut);
      if (course === 0) room.line(...joint(x, 0), ...joint(x + 32, 0), 'pink2');
      sparkle(room, ...joint(x, course), course < 2 ? 1 : 0, 'cyan2');
    }
  }
}

/** @type {(room: Pixels, x: number, shape: import('../../../lib/raised-hand.js').Throw, hue: string) => void} */
function drawHologram(room, x, shape, hue) {
  beam(room, [x, RIM - 4, 5], [x, 70, 30], 1.6);
  const hand = raisedHand(shape, 1, [`${hue}3`, `${hue}0`, `${hue}1`, `${hue}2`]);
  centred(
    room,
    hand.map((colour, _, y) => colour && (y > 48 && y % 2 ? null : stepped(colour, y % 3 ? 0 : -1))),
    x,
    66,
  );
  ring(room, x, 122, 18, 4, `${hue}2`);
  ring(room, x, 128, 11, 2.5, `${hue}1`);
}

/** @type {(layer: Pixels, x: number, hue: string) => void} */
function drawNeonSign(layer, x, hue) {
  ['ink0', `${hue}0`, `${hue}1`, `${hue}3`, `${hue}1`, `${hue}0`, 'ink0'].forEach((colour, inset) => {
    const [top, bottom, tip, shoulder] = [140 + inset, 176 - inset, 53 - inset * 1.2, 42 - inset * 0.6];
    layer.polygon(
      [
        [x - tip, 158],
        [x - shoulder, top],
        [x + shoulder, top],
        [x + tip, 158],
        [x + shoulder, bottom],
        [x - shoulder, bottom],
      ],
      colour,
    );
  });
}

/** @type {import('./layout.js').Venue} */
export const dome = {
  room() {
    const room = blankLayer();
    drawGlass(room);
    drawHologram(room, CENTRE - 64, 'rock', 'pink');
    drawHologram(room, CENTRE, 'paper', 'cyan');
    drawHologram(room, CENTRE + 64, 'scissors', 'pink');
    for (const x of [-50, 50]) {
      for (const spread of [0, 26, 52, 78])
        room.line(x, RIM, x - Math.sign(x) * (spread + 20), 14, (_, y) =>
          y > 80 ? 'cyan2' : y > 45 ? 'cyan1' : 'cyan0',
        );
    }
    drawSeating(room, RIM, FLOOR, 'violet0');
    room.rect(0, FLOOR, WIDTH, 30, gradient(['ink0', 'ink1', 'violet0'], FLOOR, 256));
    const grid = gradient(['violet0', 'violet1', 'pink1'], FLOOR, 252);
    for (const y of [228, 231, 235, 241, 249]) room.rect(0, y, WIDTH, 1, grid);
    for (const x of range(0, WIDTH, 16))
      room.line(x, FLOOR, x + Math.round(Math.sin((x * Math.PI) / 96) * 26), 255, grid);
    glow(room, CENTRE, 246, 70, 11, 1.2);
    return room;
  },
  fixtures() {
    const layer = blankLayer();
    moulding(layer, 0, RIM - 3, WIDTH, ['cyan0', 'cyan3', 'cyan1', 'cyan0', 'ink0']);
    moulding(layer, 0, 160, WIDTH, ['ink0', 'pink0', 'pink2', 'pink0', 'ink0']);
    layer.rect(0, 212, WIDTH, FLOOR - 212, (x, y) => {
      const level =
        4 + Math.round(3 * Math.sin((x >> 2) * (Math.PI / 6)) + 2 * Math.sin((x >> 2) * (Math.PI / 2.4)));
      return x % 4 < 3 && y % 2 && FLOOR - y < level + 4 ? (y > 220 ? 'cyan0' : 'blue1') : 'ink0';
    });
    moulding(layer, 0, 211, WIDTH, ['violet1', 'violet0']);
    for (const x of [96, 288]) {
      layer.rect(x - 5, 126, 10, 86, (column, y) => {
        const across = Math.abs(column + 0.5 - x);
        if (across > 4) return column < x ? 'slate0' : 'ink0';
        return across < 3 && modulo(y + across, 6) < 2
          ? stepped('cyan3', -Math.floor((y - 126) / 22))
          : 'ink1';
      });
    }
    drawNeonSign(layer, CENTRE, 'pink');
    centred(layer, lettering('CONTINENTAL', BOLD, 'cyan2', 'cyan0'), CENTRE, 151);
    centred(layer, lettering('CHAMPIONSHIP', SMALL, 'violet3'), CENTRE, 162);
    drawNeonSign(layer, 0, 'cyan');
    [-20, 0, 20].forEach((x, index) => centred(layer, emblem(index, 'pink2'), x, 152));
    return layer;
  },
  shirts: ['pink2', 'cyan2', 'violet2', 'blue4', 'slate3'],
  stands: [
    {
      distance: 'far',
      rows: range(146, 164, 5),
      spacing: 4,
      turnout: 0.92,
      lighting: tinting([0.5, 0.42, 0.85]),
      glowSticks: ['cyan2', 'pink2'],
    },
    {
      distance: 'middle',
      rows: [174, 181],
      spacing: 8,
      turnout: 1,
      lighting: tinting([0.62, 0.42, 0.85]),
      glowSticks: ['cyan2', 'pink2', 'green3'],
    },
    {
      distance: 'middle',
      rows: [188, 195],
      spacing: 8,
      turnout: 1,
      lighting: toning(['ink1', 'ink1', 'violet0', 'violet0', 'violet1', 'violet1']),
    },
    {
      distance: 'near',
      rows: [205, 215],
      spacing: 12,
      turnout: 1,
      lighting: toning(['ink0', 'ink1', 'ink1', 'ink2', 'violet0', 'violet0', 'violet0']),
    },
  ],
  front() {
    return new Frieze(96, 11).fill((x, y) => {
      const edge = Math.round(Math.min(Math.max(16 - Math.abs(offsetFrom(x + 0.5, 96)), 0), 5));
      const colour = ['cyan1', 'cyan3', 'cyan1', 'cyan0', 'ink1', 'ink1'][y - 5 + edge];
      if (y < 5 - edge) return null;
      return colour ?? (edge === 5 && y > 6 && y < 9 && x % 4 ? 'pink2' : 'ink0');
    });
  },
};
