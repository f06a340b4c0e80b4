import { dither, Pixels } from '../../lib/pixels.js';
import { SYMBOLS } from '../hands/symbols.js';
import { subtitle, title } from './lettering.js';

const [WIDTH, HEIGHT] = [200, 84];
const CENTRE = WIDTH / 2;
const TITLE_TOP = 28;
const RIBBON_TOP = 63;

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

function wings() {
  const wing = blank();
  for (const [tipX, top] of [
    [34, 23],
    [24, 17],
    [14, 11],
  ]) {
    const corners = [
      [tipX, top - 3],
      [tipX + 14, top],
      [60, top + 1],
      [60, top + 7],
      [tipX + 16, top + 6],
      [tipX + 6, top + 3],
    ];
    const shape = blank().polygon(corners, 'slate4');
    const feather = shape.map((colour, x, y) => {
      if (colour === null) return null;
      if (!shape.get(x, y + 1)) return 'blue4';
      return !shape.get(x, y - 2) ? 'slate5' : !shape.get(x, y + 2) ? 'blue5' : colour;
    });
    wing.draw(feather.outlined('ink0'));
  }
  return wing.draw(wing.mirrored());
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
    .rect(0, 9, 170, 2, dither('red2', 'red1', 0.5))
    .rect(0, 11, 170, 6, 'red1')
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
  const side = silhouette(face, 'red1');
  return blank().draw(side, 1, 3).draw(side, 1, 2).draw(face.outlined('red0')).outlined('ink0');
}

function logo() {
  const art = wings()
    .draw(medal(SYMBOLS.rock, ['red1', 'red2']), CENTRE - 47, 1)
    .draw(medal(SYMBOLS.scissors, ['green1', 'green2']), CENTRE + 15, 1)
    .draw(medal(SYMBOLS.paper, ['blue2', 'blue3']), CENTRE - 16, 0)
    .draw(ribbon())
    .draw(extrudedTitle());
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

/** @returns {Generator<import('../../lib/pixels.js').Sprite>} */
export function* sprites() {
  yield ['logo', logo()];
  yield ['emblem', emblem()];
}
