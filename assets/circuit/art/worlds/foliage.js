// The Jungle world's plants: giant leaves, vines and flowers, and the bird among them.
import { Pixels } from '../../../lib/pixels.js';
import { modulo, range } from '../../../lib/scenery.js';

/**
 * Draws a pointed leaf from its stalk at [x, y], given its length and its heading in degrees clockwise from up.
 * Its tip droops, and its veins end in slits.
 * @type {(picture: Pixels, placing: number[], tones: string[]) => void}
 */
export function leaf(picture, [rootX, rootY, length, heading], [outline, shade, base, lit]) {
  const [sine, cosine] = [Math.sin((heading * Math.PI) / 180), Math.cos((heading * Math.PI) / 180)];
  const blade = new Pixels(length * 2 + 4, length * 2 + 4).fill((x, y) => {
    const right = x - length - 2;
    const down = y - length - 2 - (right * right) / (length * 4);
    const [along, across] = [right * sine - down * cosine, right * cosine + down * sine];
    const half = length * 0.26 * Math.sin(Math.PI * (along / length) ** 0.7);
    if (along <= 0 || along >= length || Math.abs(across) > half) return null;
    if (Math.abs(across) < 0.6) return lit;
    const isVein = modulo(along - Math.abs(across) * 0.8, 8) < 1.3;
    if (isVein && Math.abs(across) > half * 0.45) return null;
    return across * sine < 0 ? base : shade;
  });
  picture.draw(blade.outlined(outline), rootX - length - 2, rootY - length - 2);
}

/** @type {(picture: Pixels, x: number, top: number, bottom: number, tones: string[]) => void} */
export function vine(picture, x, top, bottom, [dark, base, lit]) {
  const sprig = Pixels.fromGrid(
    '...a... .cba... cbba... bb.a... ...a... ...abc. ...abbb ...a.bb ...a... ...a...',
    {
      a: dark,
      b: base,
      c: lit,
    },
  );
  for (const y of range(top, bottom, sprig.height)) picture.draw(sprig, x - 3, y);
}

export const BLOOM = Pixels.fromGrid(
  `...cc.bb...
   ..cccbbba..
   cc.cbbba.bb
   cccbyyYabba
   .bbbyYYaaa.
   ..abaaaab..
   .cbba.abba.
   .bba...aaa.`,
  { a: 'red1', b: 'red2', c: 'red3', y: 'gold4', Y: 'gold2' },
);

export const TOUCAN = Pixels.fromGrid(
  `...kkkk.........
   ..kkwwkyyyyyo...
   ..kwwkwyyyyoook.
   .kkwwwwooooorrkk
   .kkwwww.......k.
   kskkwww.........
   kskkkww.........
   kskkkkk.........
   ksskkkk.........
   kkskkk..........
   .kkrrk..........
   .kkr.c..........
   kkk..cc.........
   kk..............`,
  { k: 'ink0', s: 'slate0', w: 'gold4', y: 'gold3', o: 'orange1', r: 'red2', c: 'blue4' },
);
