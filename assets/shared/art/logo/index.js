import { Pixels } from '../../../lib/pixels.js';
import { SYMBOLS } from '../../../lib/hand-symbols.js';
import { SPARKLE_FRAMES } from '../../../lib/sparkle.js';
import { subtitle, title } from './lettering.js';
import { TITLE_HEIGHT } from './letters.js';

const [WIDTH, HEIGHT] = [200, 84];
const CENTRE = WIDTH / 2;
const TITLE_TOP = 28;
const RIBBON_TOP = 63;

const GLINT = SPARKLE_FRAMES[2];

const blank = () => new Pixels(WIDTH, HEIGHT);
/** @type {(picture: Pixels, top: number) => Pixels} */
const centred = (picture, top) => blank().draw(picture, Math.floor(CENTRE - picture.width / 2), top);
/** @type {(picture: Pixels, colour: string) => Pixels} */
const silhouette = (picture, colour) => picture.map((drawn) => drawn && colour);

/** A gold-rimmed disc, 32×32, with a throw on enamel of the given dark and light colours. */
function medal(/** @type {Pixels} */ symbol, /** @type {string[]} */ [dark, light]) {
  return new Pixels(32, 32)
    .ellipse(16, 16, 15, 15, (x, y) =>
      x + y < 20 ? 'gold4' : x + y < 32 ? 'gold3' : x + y < 42 ? 'gold2' : 'gold1',
    )
    .ellipse(16, 16, 13, 13, 'ink1')
    .ellipse(16, 16, 12, 12, dark)
    .ellipse(17, 17, 10.5, 10.5, light)
    .draw(symbol, 4, 4)
    .outlined('ink0');
}

function lightning() {
  const corners = [
    [8, 3],
    [33, 13],
    [32, 6],
    [58, 14],
    [58, 26],
    [41, 18],
    [43, 26],
  ];
  const shape = blank().polygon(corners, 'cyan3');
  const bolt = shape.map((colour, x, y) => {
    if (colour === null) return null;
    if (!shape.get(x, y - 2)) return 'slate5';
    return !shape.get(x, y + 1) ? 'cyan1' : !shape.get(x, y + 4) ? 'cyan2' : colour;
  });
  return bolt.draw(bolt.mirrored()).outlined('ink0');
}

function ribbon() {
  const tailCorners = [
    [2, 4],
    [22, 4],
    [22, 18],
    [2, 18],
    [8, 11],
  ].map(([x, y]) => [x, y + RIBBON_TOP]);
  const tail = blank()
    .polygon(tailCorners, (_, y) => (y === RIBBON_TOP + 4 ? 'red2' : 'red1'))
    .rect(16, RIBBON_TOP + 15, 6, 3, 'red0')
    .outlined('ink0');
  const band = new Pixels(170, 17)
    .fill('red2')
    .rect(0, 10, 170, 7, 'red1')
    .rect(0, 0, 170, 1, 'gold3')
    .rect(0, 16, 170, 1, 'gold2');
  const words = centred(subtitle('ROCK PAPER SCISSORS'), RIBBON_TOP + 2);
  return tail
    .draw(tail.mirrored())
    .draw(centred(band, RIBBON_TOP - 1).outlined('ink0'))
    .draw(silhouette(words, 'red0'), 1, 1)
    .draw(words.outlined('red0'));
}

function extrudedTitle() {
  const face = centred(title('SUPERHUMAN'), TITLE_TOP);
  const backing = silhouette(face, 'ink0').outlined('ink0');
  // Only the feet show the extruded side: between the letters it would break up into specks.
  const side = blank()
    .draw(silhouette(face, 'red1'), 0, 3)
    .map((colour, _, y) => (y >= TITLE_TOP + TITLE_HEIGHT - 3 ? colour : null));
  return blank().draw(backing, 0, 3).draw(side).draw(backing).outlined('ink0').draw(face);
}

function logo() {
  const art = lightning()
    .draw(medal(SYMBOLS.rock, ['red1', 'red2']), CENTRE - 47, 0)
    .draw(medal(SYMBOLS.scissors, ['green1', 'green2']), CENTRE + 15, 0)
    .draw(medal(SYMBOLS.paper, ['blue2', 'blue3']), CENTRE - 16, 0)
    .rect(14, TITLE_TOP + 8, 172, TITLE_HEIGHT, 'ink0')
    .draw(extrudedTitle())
    .draw(ribbon())
    .draw(GLINT, 11, TITLE_TOP - 3)
    .draw(GLINT, 187, TITLE_TOP - 4);
  return blank().draw(silhouette(art, 'ink0'), 1, 2).draw(art);
}

/** The victory sign of scissors on a sunburst, in a gold frame. */
function emblem() {
  const isRay = (/** @type {number} */ x, /** @type {number} */ y) =>
    Math.cos(8 * Math.atan2(y - 15.5, x - 15.5)) > 0;
  const hand = new Pixels(32, 32).draw(SYMBOLS.scissors, 4, 4);
  return new Pixels(32, 32)
    .fill((x, y) => (x + y < 31 ? 'gold4' : 'gold1'))
    .rect(1, 1, 30, 30, 'gold2')
    .rect(2, 2, 28, 28, (x, y) => (isRay(x, y) ? 'blue3' : 'blue1'))
    .draw(hand.outlined('ink0'));
}

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  yield ['logo', logo()];
  yield ['emblem', emblem()];
}
