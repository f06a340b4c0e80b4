import { packed } from '../../lib/packed.js';
import { jingles as writtenJingles } from './jingles.js';
import { boss } from './music/boss.js';
import { bout } from './music/bout.js';
import { frost } from './music/frost.js';
import { jungle } from './music/jungle.js';
import { lava } from './music/lava.js';
import { map } from './music/map.js';
import { spirit } from './music/spirit.js';
import { storm } from './music/storm.js';
import { water } from './music/water.js';

export { effects } from './effects.js';
export const jingles = packed(writtenJingles);
export const music = packed({
  'circuit-map': map,
  'circuit-bout': bout,
  'circuit-boss': boss,
  'circuit-lava': lava,
  'circuit-water': water,
  'circuit-spirit': spirit,
  'circuit-storm': storm,
  'circuit-jungle': jungle,
  'circuit-frost': frost,
});
