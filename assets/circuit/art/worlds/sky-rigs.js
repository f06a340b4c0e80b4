// What hangs in the Storm world's sky: rocks, kites, coils and a lightning rod made of shears.
import { Pixels } from '../../../lib/pixels.js';
import { range } from '../../../lib/scenery.js';
import { along, curve, placeOf } from '../../../lib/shapes.js';
import { corners, hoop, turned } from './solids.js';

export const GRANITE = ['ink0', 'wood0', 'wood1', 'wood2', 'wood3'];
const COPPER = ['skin1', 'gold0', 'orange0', 'orange1', 'orange2'];
const STEEL = ['ink1', 'slate0', 'slate2', 'slate4'];

/** The fangs under a floating rock, back to front, as "left,right,tip,depth" in hundredths of its size. */
const FANGS = '70,100,86,48 0,30,14,52 52,88,66,78 14,52,34,74 34,70,51,100';

/** @type {(width: number, height: number, tones: string[]) => Pixels} */
export function floatingRock(width, height, [outline, shadow, base, lit, top]) {
  const rock = new Pixels(width + 2, height + 2);
  const brow = Math.max(2, Math.round(width / 14));
  for (const [left, right, tip, depth] of corners(FANGS)) {
    const [from, to, point] = [left, right, tip].map((share) => 1 + Math.round((share * width) / 100));
    const end = (depth * height) / 100;
    const [waist, ridge] = [brow + (end - brow) * 0.45, point - Math.round(width / 30)];
    rock.polygon(
      corners(
        `${from},${brow} ${to},${brow} ${to - 1},${waist} ${point},${end + 1} ${from + 2},${waist + 2}`,
      ),
      (x, y) => {
        if (x >= ridge) return shadow;
        if (width > 50 && (y + left + (x >> 3)) % 11 === 0) return shadow;
        return y < waist - (x - from) / 2 && left < 50 ? lit : base;
      },
    );
  }
  const middle = width / 2 + 1;
  rock.ellipse(middle, brow + 3, width / 2, brow, shadow).ellipse(middle, brow + 1, width / 2, brow, top);
  return rock.ellipse(middle + 2, brow, width / 2 - 3, brow - 1, lit).outlined(outline);
}

/** A coil on a lattice mast. */
export function pylon() {
  const mast = new Pixels(26, 66);
  for (const y of range(38, 62, 8)) mast.line(8, y, 17, y + 8, 'slate0').line(17, y, 8, y + 8, 'slate1');
  mast.rect(6, 38, 2, 24, 'slate2').rect(18, 38, 2, 24, 'slate0');
  turned(mast, 13, 60, '0,9 2,9 2,11 5,11', STEEL.slice(0, 3));
  turned(mast, 13, 34, '0,9 2,9 4,7', STEEL);
  for (const y of range(16, 34, 3)) turned(mast, 13, y, '0,5 2,5 2,4 3,4', COPPER);
  turned(mast, 13, 11, '0,7 1,10 3,10 5,6', STEEL);
  mast.ellipse(13, 6, 5, 5, 'gold2').ellipse(12.5, 5.5, 3.6, 3.6, 'gold3').rect(10, 3, 2, 2, 'slate5');
  return mast.outlined('ink0');
}

/** Open shears, standing on their handles. */
export function shears() {
  /** @type {(flat: string, edge: string, back: string) => Pixels} */
  const half = (flat, edge, back) => {
    const blade = new Pixels(84, 96).polygon(curve('9,1! 16,22 30,48 49,72! 54,67! 45,49!', true), flat);
    blade.polygon(corners('9,1 45,49 42,52 22,23'), edge);
    return blade.map((colour, x, y) => (colour && !blade.get(x - 2, y) ? back : colour)).outlined('ink0');
  };
  const handles = new Pixels(84, 96);
  for (const x of [26, 58]) hoop(handles, [x, 80, 13, 13], 5, COPPER);
  return half('ink2', 'slate1', 'ink1')
    .mirrored()
    .draw(half('slate0', 'slate3', 'ink2'))
    .draw(handles.outlined('ink0'))
    .ellipse(42, 56, 4.5, 4.5, 'ink0')
    .ellipse(42, 56, 3.5, 3.5, 'gold1')
    .rect(40, 54, 3, 2, 'gold4');
}

/** A paper kite, whose tail blows to the left. */
export function kite(/** @type {string[]} */ [dark, base, bright]) {
  const paper = new Pixels(36, 44).polygon(corners('27,1 35,13 19,27 16,8'), (x, y) => {
    const [isLeft, isHigh] = [x < 27 - (y - 1) * 0.31, y < 8 + (x - 16) * 0.27];
    return isLeft ? (isHigh ? 'skin9' : base) : isHigh ? bright : 'skin6';
  });
  const picture = paper.outlined(dark);
  for (const spot of along(curve('19,27 16,34 8,34 2,41'))) {
    const [x, y] = placeOf(spot);
    picture.set(x, y, 'slate3');
  }
  const bow = Pixels.fromGrid('bb. .b. .aa', { a: base, b: bright });
  for (const [x, y] of corners('15,32 7,33 1,39')) picture.draw(bow, x, y);
  return picture;
}
