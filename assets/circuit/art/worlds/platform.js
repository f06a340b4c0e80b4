// The fighting platform: a giant's gold ring laid flat, with its stone towards the player.
import { Pixels } from '../../../lib/pixels.js';
import { light, range, ring } from '../../../lib/scenery.js';
import { strata } from './lighting.js';
import { CENTRE, FEET } from './stage.js';

const [RADIUS_X, RADIUS_Y, WALL] = [63, 18, 8];
const MIDDLE = FEET - 2;

const STONE = `
  ....oooooooo....
  ..ooYYYyyyyGoo..
  .oYYo333322oGGo.
  oYYo34433221oGGo
  oYo3343332211oGo
  oyo2232222110oGo
  oyGo21111100oggo
  .oGGo100012oggo.
  ..ooGGGgggggoo..
  ....oooooooo....`;

/**
 * @param {Pixels} picture
 * @param {string[]} gem Five tones, dark to light.
 * @param {(out: number, turn: number, x: number, y: number) => string} deck Paints the surface, given how far out a
 * pixel is and how far round, each from 0 to 1.
 */
export function platform(picture, gem, deck) {
  picture.ellipse(CENTRE + 1, MIDDLE + WALL + 2, RADIUS_X, RADIUS_Y + 2, light(picture, -2));
  const sheen = ['skin0', 'skin1', 'gold0', 'gold1', 'gold2'];
  const wall = strata(sheen, (x) => 0.45 + 0.3 * Math.cos((x - 98) / 9) + (CENTRE - x) / 330);
  picture.ellipse(CENTRE, MIDDLE + WALL + 1, RADIUS_X, RADIUS_Y, 'ink0');
  for (const drop of range(0, WALL + 1, 1).reverse()) {
    const isGroove = drop === 1 || drop === WALL - 1;
    picture.ellipse(CENTRE, MIDDLE + drop, RADIUS_X, RADIUS_Y, isGroove ? 'skin1' : wall);
  }
  for (const angle of [0.45, 0.8, 1.12, 2.02, 2.34, 2.69]) {
    const [x, y] = [CENTRE + Math.cos(angle) * RADIUS_X, MIDDLE + 3 + Math.sin(angle) * RADIUS_Y];
    picture
      .rect(Math.round(x) - 1, Math.round(y), 3, 3, gem[0])
      .rect(Math.round(x) - 1, Math.round(y), 2, 2, gem[3]);
  }
  const rim = strata(
    ['gold0', 'gold1', 'gold2', 'gold3'],
    (x, y) => 0.4 + (y - MIDDLE) / 50 + (CENTRE - x) / 280,
  );
  picture.ellipse(CENTRE, MIDDLE, RADIUS_X, RADIUS_Y, rim);
  ring(
    picture,
    CENTRE,
    MIDDLE,
    RADIUS_X,
    RADIUS_Y,
    light(picture, (_, y) => (y > MIDDLE - 6 ? 1 : 0)),
  );
  const [deckX, deckY] = [RADIUS_X - 7, RADIUS_Y - 3];
  picture.ellipse(CENTRE, MIDDLE - 1, deckX, deckY, 'skin0');
  picture.ellipse(CENTRE, MIDDLE, deckX - 1, deckY - 1, (x, y) => {
    const [right, down] = [(x + 0.5 - CENTRE) / deckX, (y + 0.5 - MIDDLE) / deckY];
    return deck(Math.hypot(right, down), Math.atan2(down, right) / (2 * Math.PI) + 0.5, x, y);
  });
  const legend = {
    o: 'skin1',
    g: 'gold0',
    G: 'gold1',
    y: 'gold2',
    Y: 'gold3',
    ...Object.fromEntries(gem.entries()),
  };
  picture.draw(Pixels.fromGrid(STONE, legend), CENTRE - 8, MIDDLE + RADIUS_Y - 1);
}
