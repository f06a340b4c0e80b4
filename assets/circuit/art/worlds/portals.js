// Standing gold rings, each with a glimpse of the world to which it leads.
import { Pixels } from '../../../lib/pixels.js';
import { modulo, slab } from '../../../lib/scenery.js';
import { hoop } from './solids.js';

/** Each world's swirl, dark to light, and the figure seen in it. */
const GLIMPSES = {
  lava: {
    tones: ['red1', 'red2', 'orange1', 'gold3'],
    figure:
      '....k.k... ..k.k.k... ..k.k.k.k. ..k.k.k.k. k.kkkkkkk. kkkkkkkkk. .kkkkkkkk. ..kkkkkk.. ...kkkk... ...kkkk... ..kkkkkk..',
    legend: { k: 'skin0' },
  },
  water: {
    tones: ['blue1', 'cyan0', 'cyan1', 'cyan2'],
    figure: '.........w. ....oo..... o..lllll... oolllwlkl.. .oooowoooo. oo.ddwddd.. d...dd..... ...........',
    legend: { w: 'slate5', o: 'orange1', l: 'orange2', d: 'orange0', k: 'ink0' },
  },
  spirit: {
    tones: ['ink1', 'violet0', 'violet1', 'violet2'],
    figure: '..wwww.. .wwwwwc. wwkwwkcc wwkwwkcc wwwwwwcc wwwkkccd .wwwcccd .wcccdd. cc.cd...',
    legend: { w: 'slate5', c: 'cyan3', d: 'cyan2', k: 'ink1' },
  },
  storm: {
    tones: ['ink1', 'ink2', 'slate0', 'slate1'],
    figure: '...wwyo. ..wwyo.. .wwyo... wwyyyyyo .ooywyo. ...wyo.. ..wyo... ..yo.... .yo.....',
    legend: { w: 'gold4', y: 'gold3', o: 'gold1' },
  },
  jungle: {
    tones: ['ink1', 'green0', 'green1', 'green2'],
    figure: '..cc.bb.. .cccbbba. cccbybbba ccbyyYbaa .bbbYaaa. .cbbabba. .bba.aaa. ll..g..ll .lllglll.',
    legend: { a: 'red2', b: 'red3', c: 'pink3', y: 'gold4', Y: 'gold2', g: 'green3', l: 'green4' },
  },
  frost: {
    tones: ['blue0', 'blue1', 'blue2', 'blue4'],
    figure: '...w.w... .w..w..w. ..w.w.w.. w..wcw..w .wwcwcww. w..wcw..w ..w.w.w.. .w..w..w. ...w.w...',
    legend: { w: 'slate5', c: 'cyan3' },
  },
};

export function portal(/** @type {keyof typeof GLIMPSES} */ world) {
  const { tones, figure, legend } = GLIMPSES[world];
  const picture = new Pixels(32, 32);
  slab(picture, 6, 27, 20, 4, 'slate1');
  picture.ellipse(16, 16, 11, 11, (x, y) => {
    const [right, down] = [x - 15.5, y - 15.5];
    const out = Math.hypot(right, down);
    const arm = modulo((Math.atan2(down, right) / Math.PI) * 1.5 + out / 6, 1);
    return out > 9.2 ? tones[0] : tones[Math.min(3, Math.floor(arm * 3 + (out < 7 ? 1.3 : 0.6)))];
  });
  const seen = Pixels.fromGrid(figure, /** @type {Record<string, string>} */ (legend));
  picture.draw(seen, 16 - (seen.width >> 1), world === 'lava' ? 14 : 12);
  hoop(picture, [16, 16, 13.4, 13.4], 3.3, ['gold0', 'gold1', 'gold2', 'gold3', 'gold4']);
  const gem = Pixels.fromGrid('.gwbbg. gwbbaag gbbaaag .gaaag. ..ggg..', {
    g: 'gold0',
    w: 'slate5',
    b: tones[3],
    a: tones[2],
  });
  return picture.draw(gem, 12, 1).outlined('skin0');
}
