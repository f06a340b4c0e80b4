// What foes are made of. Each is an outline, then deep shade, shade, base, light and, if it shines, a gleam.

/** @typedef {string[]} Material */

/** @type {(names: string) => Material} */
export const material = (names) => names.split(' ');

export const COAL = material('ink0 ink1 ink2 slate0 slate1');
export const IRON = material('ink0 ink2 slate0 slate1 slate2 slate3');
export const STONE = material('ink1 slate0 slate1 slate2 slate3');
export const SILVER = material('ink2 slate1 slate2 slate3 slate4 slate5');
export const WHITE = material('slate0 slate2 slate3 slate4 slate5');
export const GOLD = material('skin1 gold0 gold1 gold2 gold3 gold4');
export const WOOD = material('wood0 wood1 wood2 wood3 wood4');
export const LEATHER = material('skin0 skin2 skin3 skin4 skin5');
export const CREAM = material('skin2 skin5 skin6 skin7 skin8');
export const RED = material('red0 red1 red1 red2 red3');
export const CORAL = material('red0 red1 red2 red3 rose3');
export const PINK = material('violet0 pink0 pink1 pink2 pink3');
export const VIOLET = material('ink1 violet0 violet1 violet2 violet3');
export const BLUE = material('ink1 blue1 blue2 blue3 blue4');
export const TEAL = material('ink1 cyan0 cyan1 cyan2 cyan3');
export const GREEN = material('ink1 green0 green1 green2 green3');
export const ICE = material('blue1 blue4 blue5 cyan3 slate5');
export const SNOW = material('blue1 blue4 blue5 slate4 slate5');
export const LIME = material('green0 green1 green2 green3 green4');
export const AMBER = material('red0 orange0 orange1 orange2 gold4');
export const AZURE = material('ink1 blue2 blue3 blue4 blue5');
export const SAND = material('wood0 wood2 wood3 wood4 skin8');
export const SOOT = material('ink0 ink2 slate0 slate1 slate2');

// Things that give light run from their rim to their heart.
export const FIRE = material('red1 red2 orange1 orange2 gold3 gold4');
export const LAVA = material('red1 orange1 orange2 gold3 gold4');
export const GHOSTLIGHT = material('blue2 cyan1 cyan2 cyan3 slate5');
