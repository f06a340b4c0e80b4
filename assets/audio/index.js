import { final } from './music/final.js';
import { hall } from './music/hall.js';
import { match } from './music/match.js';
import { menus } from './music/menus.js';
import { title } from './music/title.js';
import { victory } from './music/victory.js';

export { EFFECTS } from './effects.js';
export { JINGLES } from './jingles.js';
export const MUSIC = new Map(Object.entries({ title, menus, match, final, victory, hall }));
