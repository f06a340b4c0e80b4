import { named } from '../portraits/part.js';
import { OUTFITS } from './outfits.js';
import { WORK_CLOTHES } from './work-clothes.js';

const WARDROBE = { ...OUTFITS, ...WORK_CLOTHES };

/** @param {import('../portraits/cast.js').Person} person */
export const outfitOf = (person) => named(WARDROBE, person.outfit);
