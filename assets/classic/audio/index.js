import { final } from './music/final.js';
import { hall } from './music/hall.js';
import { match } from './music/match.js';
import { menus } from './music/menus.js';
import { victory } from './music/victory.js';

export { effects } from './effects.js';
export { jingles } from './jingles.js';
export const music = { menus, match, final, victory, hall };
