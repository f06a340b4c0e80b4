// Parts pictures from their colours. A stencil numbers a picture's colours from 1, and serves every picture that
// differs only in them. Deflate finds repeats only within 32 KB and only byte for byte, so like stencils are put side
// by side and given like numbers.

/** @typedef {{ width: number, height: number, pixels: Uint8Array }} Picture A pixel of 0 is transparent. */

/**
 * A motif is a few runs of colour in a row, known by their shape and not by their colours.
 * @typedef {object} Motifs
 * @property {number[]} hashes
 * @property {number[]} middles Where the middle run of each begins.
 */

const RUNS_A_MOTIF = 5;
/** A motif in more pictures than this says little about which are alike, and would slow the search. */
const COMMON = 40;

/** @param {Uint8Array} pixels */
function numberedByFirstUse(pixels) {
  const [numbers, numbered] = [new Uint8Array(256), new Uint8Array(pixels.length)];
  for (let at = 0, count = 0; at < pixels.length; at++) {
    if (pixels[at]) numbered[at] = numbers[pixels[at]] ||= ++count;
  }
  return numbered;
}

/** @type {(picture: Picture) => Motifs} */
function motifsOf({ pixels }) {
  /** @type {Motifs} */
  const motifs = { hashes: [], middles: [] };
  const starts = [0];
  for (let at = 1; at < pixels.length; at++) if (pixels[at] !== pixels[at - 1]) starts.push(at);
  for (let first = 0; first + RUNS_A_MOTIF < starts.length; first++) {
    let hash = 0;
    for (let run = first; run < first + RUNS_A_MOTIF; run++) {
      const colour = pixels[starts[run]];
      const kind = !colour ? 0 : run > 1 && colour === pixels[starts[run - 2]] ? 1 : 2;
      hash = Math.imul(hash, 1009) + (starts[run + 1] - starts[run]) * 3 + kind;
    }
    motifs.hashes.push(hash & 0x3fffffff);
    motifs.middles.push(starts[first + (RUNS_A_MOTIF >> 1)]);
  }
  return motifs;
}

/**
 * An order in which each picture is, of those left, the one that shares most with the last few.
 * @param {Motifs[]} motifs
 */
function likeOrder(motifs) {
  /** @type {Map<number, number[]>} */
  const owners = new Map();
  const sharersByPicture = motifs.map(({ hashes }, picture) => {
    const lists = [];
    for (const hash of hashes) {
      let sharers = owners.get(hash);
      if (!sharers) owners.set(hash, (sharers = []));
      if (sharers.at(-1) === picture) continue;
      sharers.push(picture);
      lists.push(sharers);
    }
    return lists;
  });
  const weights = sharersByPicture.map(({ length }) => 1 / (length + 50));
  const left = [...motifs.keys()];
  const likeness = new Float64Array(motifs.length);
  return motifs.map(() => {
    let best = 0;
    for (let at = 0; at < left.length; at++) {
      likeness[left[at]] /= 2;
      if (likeness[left[at]] > likeness[left[best]]) best = at;
    }
    const [next] = left.splice(best, 1);
    for (const sharers of sharersByPicture[next]) {
      if (sharers.length <= COMMON) for (const picture of sharers) likeness[picture] += weights[picture];
    }
    return next;
  });
}

/**
 * Returns a function that renumbers each stencil in turn, so that its motifs have the numbers that they last had.
 * The top-left pixel keeps its number.
 * @returns {(pixels: Uint8Array, motifs: Motifs) => void}
 */
function renumberer() {
  /** @type {Map<number, number>} A motif's last turn and number, as turn * 256 + number. */
  const lastSeen = new Map();
  let turn = 0;
  return (pixels, { hashes, middles }) => {
    /** @type {Map<number, number>} For each renumbering, as from * 256 + to. */
    const votes = new Map([[pixels[0] * 257, Infinity]]);
    hashes.forEach((hash, at) => {
      const seen = lastSeen.get(hash);
      if (!seen) return;
      const pair = pixels[middles[at]] * 256 + (seen & 255);
      votes.set(pair, (votes.get(pair) ?? 0) + 1 / (turn - (seen >> 8)) ** 2);
    });
    const numbers = new Uint8Array(256);
    for (const [pair] of [...votes].sort((a, b) => b[1] - a[1])) {
      if (pair >> 8 && !numbers.includes(pair & 255)) numbers[pair >> 8] ||= pair & 255;
    }
    for (let at = 0, free = 1; at < pixels.length; at++) {
      if (!pixels[at]) continue;
      while (!numbers[pixels[at]] && numbers.includes(free)) free++;
      pixels[at] = numbers[pixels[at]] ||= free;
    }
    hashes.forEach((hash, at) => lastSeen.set(hash, turn * 256 + pixels[middles[at]]));
    turn++;
  };
}

/**
 * The stencils, and for each picture the place of its stencil and the colour of each number in it. The first colour
 * is the top-left pixel's, unless that is transparent; a number that the stencil skips has the colour 0.
 * @param {Picture[]} pictures
 */
export function stencilled(pictures) {
  /** @type {Map<string, Picture>} */
  const byShape = new Map();
  const chosen = pictures.map((picture) => {
    const pixels = numberedByFirstUse(picture.pixels);
    const shape = `${picture.width} ${Buffer.from(pixels).toString('latin1')}`;
    const stencil = byShape.get(shape) ?? { ...picture, pixels };
    byShape.set(shape, stencil);
    return stencil;
  });
  const distinct = [...byShape.values()];
  const [motifs, renumber] = [distinct.map(motifsOf), renumberer()];
  const stencils = likeOrder(motifs).map((at) => {
    renumber(distinct[at].pixels, motifs[at]);
    return distinct[at];
  });
  const uses = chosen.map((stencil, picture) => {
    const colours = new Uint8Array(256);
    for (let at = 0; at < stencil.pixels.length; at++)
      colours[stencil.pixels[at]] = pictures[picture].pixels[at];
    let last = colours.length - 1;
    while (last > 0 && !colours[last]) last--;
    return { stencil: stencils.indexOf(stencil), colours: colours.slice(1, last + 1) };
  });
  return { stencils, uses };
}
