// Grids that the winces of many foes share. An eye is the right one of a pair.

export const SMALL_SHUT_EYE = '...kk .kkk. kk... .kkkk';
export const SHUT_EYE = '.....kk ...kkk. .kkk... kkkkk.. ...kkkk';
export const YELP = '.kkkk. kwwwwk kddddk kdPPdk .kkkk.';
export const GRIMACE = '.kkkkkkkk. kwwewwewwk keeeeeeeek kwwewwewwk .kkkkkkkk.';
