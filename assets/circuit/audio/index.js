import { packed } from '../../lib/packed.js';
import { jingles as writtenJingles } from './jingles.js';
import { boss } from './music/boss.js';
import { bout } from './music/bout.js';
import { map } from './music/map.js';

export { effects } from './effects.js';
export const jingles = packed(writtenJingles);
export const music = packed({ 'circuit-map': map, 'circuit-bout': bout, 'circuit-boss': boss });
