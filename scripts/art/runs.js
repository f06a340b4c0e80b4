// Writes a picture as runs, which lets deflate see four times as many pictures at once. web/gfx/art.cpp reads them:
//
//   0 to 127    one pixel of that value
//   128 to 191  2 to 65 more of the last pixel
//   192 to 255  4 to 67 pixels that are each the same as the one above

const REPEAT = { code: 128, least: 2 };
const ABOVE = { code: 192, least: 4 };
const LENGTHS = 64;

/** @param {import('./stencils.js').Picture} picture */
export function runsOf({ width, pixels }) {
  /** @type {(at: number, back: number, least: number) => number} */
  const runAt = (at, back, least) => {
    if (at < back) return 0;
    const most = Math.min(least + LENGTHS - 1, pixels.length - at);
    let length = 0;
    while (length < most && pixels[at + length] === pixels[at + length - back]) length++;
    return length < least ? 0 : length;
  };
  const codes = [];
  for (let at = 0; at < pixels.length;) {
    const [repeat, above] = [runAt(at, 1, REPEAT.least), runAt(at, width, ABOVE.least)];
    if (above && above >= repeat) codes.push(ABOVE.code + above - ABOVE.least);
    else if (repeat) codes.push(REPEAT.code + repeat - REPEAT.least);
    else if (pixels[at] < REPEAT.code) codes.push(pixels[at]);
    else throw new Error(`A picture may have at most ${REPEAT.code - 1} colours`);
    at += Math.max(1, repeat, above);
  }
  return Uint8Array.from(codes);
}
