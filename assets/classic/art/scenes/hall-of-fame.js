// The Hall of Fame: an arcade of busts round a golden fist, under a rose window.
import { Pixels, dither } from '../../../lib/pixels.js';
import { raisedHand } from '../../../lib/raised-hand.js';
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
  toning,
} from '../../../lib/scenery.js';
import { BOLD, lettering, pennon } from '../../../lib/signage.js';

const WIDTH = 384;
const HEIGHT = 400;
const CENTRE = WIDTH / 2;
const CORNICE = 196;
const FLOOR = 336;
const PILLARS = [-160, -104, -48, 48, 104, 160].map((x) => CENTRE + x);
const BAYS = [-192, -132, -76, 76, 132].map((x) => CENTRE + x);

const MARBLE = {
  o: 'ink1',
  d: 'slate1',
  m: 'slate2',
  l: 'slate3',
  L: 'slate4',
  W: 'slate5',
  g: 'gold2',
  G: 'gold4',
};

const BUST = `
  .......................
  .......................
  .......................
  .......................
  ........LLLLllm........
  .......LWWLLLllm.......
  .......LWLLLLllm.......
  .......LLLLLLllm.......
  ......LlmmdLmddmm......
  ......lLLmlLmlmmd......
  ......lLLLLWmllmd......
  .......LLLLLdllm.......
  .......LLLlmdlmm.......
  .......lLLLLllmm.......
  ........LLmmdmm........
  ........lLLLlmd........
  .........mllmd.........
  .........lmddd.........
  .......LgLlmmmgm.......
  ...LLLLLLgLlmgllmmmd...
  ..LWWLLLLLglgllllmmmd..
  ..LWLLlLLLLgllllmmmdd..
  ..LLLlLLLLGGgllmlmmdd..
  ...LllLLLLGggllmmmdd...
  ....llllLLlgllmmmdd....
  ......mllllmmmmdd......
  .........mmddd.........
  .........Llmmd.........
  .......LLlllmmdd.......
  .......lmmmmmddd.......`;

/** Each is 15 wide and sits on the bust's crown. */
const HAIRSTYLES = [
  `............... ............... .....lLLlm..... ...lLLlLllmm... ..lLlLllmlmmd.. ..llmmmmddmmd.. ..lm.......dd.. ..m.........d..`,
  `......LLl...... .....LLlmd..... .....mmmdd..... ....LLLlllm.... ...LLllmlmmd... ..LLlm...dmmd.. ..lm.......md.. ..m.........d..`,
  `............... ....lLlLlm..... ..lLLlLlmlmm... .lLlLlllmlmmd.. .LlLlmlmlmdmdd. lLlmmmmmddddmd. llm.........dd. lmm.........dd. .m...........d.`,
  `............... ............... .....LLllm..... ...LLLlmllmm... ..LLllm.mlmmd.. ..Llm.....dmd.. .LLm.......mdd. .Llm.......mdd. .Llm........dd. .Lld........dd. .Llm.......ddd. .Llm.......ddd. .lld.......ddd. .llmd.....dddd. .lmmd.....dddd. ..mmdd...dddd..`,
];

/** @param {Pixels} hall */
function drawMasonry(hall) {
  hall.fill((x, y) =>
    y % 12 === 0 || modulo(x + (Math.floor(y / 12) % 2) * 12, 24) === 0 ? 'ink1' : 'ink2',
  );
  for (const x of BAYS) {
    arch(hall, x, 84, 16, 180, 'slate0');
    arch(hall, x, 86, 14, 178, 'ink0');
    const glass = gradient(['blue1', 'blue2', 'blue3', 'cyan2', 'gold3'], 84, 190);
    arch(hall, x, 88, 12, 176, (column, y) =>
      Math.abs(offsetFrom(column - x, 12)) + Math.abs(offsetFrom(y, 12)) === 6 ? 'blue0' : glass(column, y),
    );
    arch(hall, x, 60, 22, 82, (column, y) => (Math.hypot(column + 0.5 - x, y - 82) > 19 ? 'slate0' : null));
  }
  moulding(hall, 0, CORNICE - 8, WIDTH, [
    'slate2',
    'slate1',
    'slate0',
    'ink1',
    ...Array(6).fill('blue0'),
    'gold1',
    'slate1',
    'slate0',
    'ink0',
    'ink1',
  ]);
  for (const x of range(0, WIDTH, 8))
    hall.rect(x, CORNICE - 3, 5, 4, 'gold1').rect(x + 1, CORNICE - 2, 3, 3, 'blue0');
}

/** @param {Pixels} hall */
function drawRoseWindow(hall) {
  const y = 128;
  hall.ellipse(CENTRE, y, 40, 40, gradient(['slate2', 'slate1', 'slate0'], y - 40, y + 40));
  hall.ellipse(CENTRE, y, 37, 37, (column, row) => {
    const radius = Math.hypot(column + 0.5 - CENTRE, row + 0.5 - y);
    const turn = (Math.atan2(row + 0.5 - y, column + 0.5 - CENTRE) * 6) / Math.PI;
    const fromLead = (Math.abs(offsetFrom(turn, 1)) * radius * Math.PI) / 6;
    const petalTip = 21 + Math.sqrt(fromLead) * 4;
    if (radius < 11) return radius < 9.5 ? 'gold4' : 'gold0';
    if (radius > 35.5 || Math.abs(radius - petalTip) < 0.9 || (fromLead < 0.7 && radius < petalTip))
      return 'ink0';
    if (radius > petalTip) return 'blue3';
    return stepped(Math.floor(turn) & 1 ? 'gold2' : 'red2', radius < 20 ? 1 : 0);
  });
  hall.ellipse(CENTRE, y, 6, 6, 'gold2').ellipse(CENTRE, y, 4, 4, 'slate5');
}

/** @type {(hall: Pixels, x: number, champion: number) => void} */
function drawNiche(hall, x, champion) {
  arch(hall, x, 240, 19, FLOOR, (column) => (column < x ? 'slate1' : 'slate0'));
  arch(hall, x, 242, 17, FLOOR, 'ink0');
  arch(hall, x + 1, 245, 15, FLOOR, 'blue0');
  glow(hall, x, 276, 16, 28, 2.2);
  const bust = Pixels.fromGrid(BUST, MARBLE).draw(Pixels.fromGrid(HAIRSTYLES[champion % 4], MARBLE), 4, 0);
  centred(hall, new Pixels(25, 31).draw(bust, 1, 1).outlined(MARBLE.o), x, 263);
  slab(hall, x - 9, 297, 19, 38, 'slate1');
  for (const y of [294, FLOOR - 4]) slab(hall, x - 12, y, 25, 5, 'slate2');
  slab(hall, x - 6, 305, 13, 9, 'gold2');
  hall.rect(x - 4, 308, 9, 1, 'gold0').rect(x - 2, 310, 5, 1, 'gold0');
  centred(hall, pennon(champion, 'red1', 31), x, CORNICE + 6);
}

/** @type {(hall: Pixels, x: number) => void} */
function drawPillar(hall, x) {
  const flutes = [...'023323121201010'].map((step) => `slate${step}`);
  hall.rect(x + 8, 60, 3, FLOOR - 60, light(hall, -1));
  hall.rect(x - 7, CORNICE, 15, FLOOR - CORNICE, (column) => flutes[column - x + 7]);
  hall.rect(x - 7, 0, 15, CORNICE - 8, (column) => stepped(flutes[column - x + 7], -1));
  for (const y of [78, CORNICE + 2]) {
    hall.rect(x - 8, y + 4, 17, 7, (column, row) =>
      (column - x + 8) % 4 === 0 || row === y + 10 ? 'gold0' : column < x ? 'gold3' : 'gold1',
    );
    slab(hall, x - 11, y, 23, 4, 'gold2');
  }
  slab(hall, x - 9, FLOOR - 6, 19, 4, 'gold2');
  slab(hall, x - 11, FLOOR - 2, 23, 8, 'slate2');
}

/** @param {Pixels} hall */
function drawFloor(hall) {
  hall.rect(0, FLOOR, WIDTH, HEIGHT - FLOOR, (x, y) => {
    const depth = y - FLOOR;
    const tile = Math.floor(
      (x + 0.5) / 24 - (Math.sin(((x + 0.5 - CENTRE) * Math.PI) / CENTRE) * depth) / 75,
    );
    const dark = modulo(tile + Math.floor(Math.sqrt(depth * 0.7)), 2);
    const shine = depth < 44 && (depth < 20 || y % 2) && PILLARS.some((pillar) => Math.abs(x - pillar) < 7);
    return stepped(dark ? 'ink1' : 'ink2', shine ? 1 : 0);
  });
  hall.rect(CENTRE - 70, FLOOR, 140, HEIGHT - FLOOR, (x, y) => {
    const fromEdge = 24 + (y - FLOOR) * 0.55 - Math.abs(x + 0.5 - CENTRE);
    if (fromEdge < 0) return null;
    return fromEdge < 2 ? 'red0' : fromEdge < 4 ? 'gold1' : 'red1';
  });
  hall.rect(
    0,
    372,
    WIDTH,
    28,
    light(hall, (_, y) => (372 - y) / 26),
  );
}

/** @param {Pixels} hall */
function drawShrine(hall) {
  arch(hall, CENTRE, 214, 39, FLOOR, (x) => (x < CENTRE ? 'gold2' : 'gold1'));
  arch(hall, CENTRE, 216, 37, FLOOR, 'ink0');
  arch(hall, CENTRE, 218, 35, FLOOR, (x, y) =>
    Math.floor((Math.atan2(y - 272, x + 0.5 - CENTRE) * 12) / Math.PI + 0.5) & 1 ? 'blue1' : 'blue0',
  );
  glow(hall, CENTRE, 272, 35, 44, 2.4);
  ring(hall, CENTRE, 268, 28, 28, 'gold3');
  centred(hall, raisedHand('rock', 1.5, ['gold0', 'gold2', 'gold3', 'gold4']), CENTRE, 222);
  slab(hall, CENTRE - 17, 304, 34, 22, 'slate2');
  slab(hall, CENTRE - 21, 302, 42, 5, 'slate3');
  slab(hall, CENTRE - 11, 311, 22, 10, 'gold2');
  for (const x of [-6, -1, 4]) sparkle(hall, CENTRE + x, 316, 1, 'gold0');
  for (const step of [0, 1, 2]) {
    slab(hall, CENTRE - 26 - step * 5, 326 + step * 5, 52 + step * 10, 5, 'slate2');
    moulding(hall, CENTRE - 20 - step * 3, 326 + step * 5, 40 + step * 6, [
      'red2',
      'red1',
      'red1',
      'red0',
      'gold1',
    ]);
  }
  slab(hall, CENTRE - 42, CORNICE - 4, 84, 17, 'gold2');
  hall.rect(CENTRE - 40, CORNICE - 2, 80, 13, 'blue0');
  centred(hall, lettering('HALL OF FAME', BOLD, 'gold3', 'ink0'), CENTRE, CORNICE + 1);
}

/**
 * Light that slants from the window at `x` to the floor, thinning on the way.
 * @type {(hall: Pixels, x: number) => void}
 */
function drawShaft(hall, x) {
  const [sill, landing, drift] = [176, 360, Math.sign(x - CENTRE) * 56];
  const stained = toning(['blue1', 'blue2', 'blue3', 'blue4', 'blue5', 'blue5', 'cyan3', 'slate5']);
  const corners = [
    [x - 12, sill],
    [x + 12, sill],
    [x + drift + 19, landing],
    [x + drift - 19, landing],
  ];
  hall.polygon(corners, (column, y) => {
    const share = y < 236 ? 1 : 0.5;
    const across = column - x - ((y - sill) * drift) / (landing - sill);
    return dither(
      null,
      stained[hall.get(column, y) ?? 'ink0'],
      Math.abs(across) < 7 ? share : share / 2,
    )(column, y);
  });
  hall.ellipse(x + drift, landing, 21, 5, (column, y) =>
    (hall.get(column, y) ?? '').endsWith('1') ? 'blue2' : 'blue3',
  );
}

/**
 * Gilt arches from pillar to pillar, under a starred ceiling whose flat top row the game extends upwards.
 * @param {Pixels} hall
 */
function drawVault(hall) {
  const ceiling = gradient(['violet0', 'violet0', 'violet1'], 0, 56);
  PILLARS.forEach((left, index) => {
    const span = (PILLARS[index + 1] ?? PILLARS[0] + WIDTH) - left;
    for (const along of range(0, span, 1)) {
      const rise = Math.sqrt(along * (span - along)) * 0.7;
      const rib = Math.round(56 - rise);
      hall.rect(left + along, 0, 1, rib, ceiling);
      moulding(hall, left + along, rib, 1, ['gold3', 'gold2', 'gold1', 'gold0', 'ink0', 'ink1']);
    }
    slab(hall, left - 9, 56, 18, 6, 'gold2');
    sparkle(hall, left, 26, 3, 'gold3');
    sparkle(hall, left + span / 2, 10, 2, 'gold2');
  });
}

export function drawHallOfFame() {
  const hall = new Frieze(WIDTH, HEIGHT);
  drawMasonry(hall);
  drawRoseWindow(hall);
  drawFloor(hall);
  BAYS.forEach((x, champion) => drawNiche(hall, x, champion));
  for (const x of PILLARS) drawPillar(hall, x);
  for (const x of [BAYS[2], BAYS[3]]) drawShaft(hall, x);
  drawShrine(hall);
  for (const [x, y] of [
    [176, 254],
    [212, 284],
    [128, 232],
    [262, 250],
    [84, 222],
  ])
    sparkle(hall, x, y, 2, 'gold4');
  drawVault(hall);
  return hall;
}
