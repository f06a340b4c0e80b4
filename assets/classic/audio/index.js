import { championshipPoint } from './music/championship-point.js';
import { final } from './music/final.js';
import { hall } from './music/hall.js';
import { match } from './music/match.js';
import { matchPoint } from './music/match-point.js';
import { menus } from './music/menus.js';
import { victory } from './music/victory.js';

export { effects } from './effects.js';
export { jingles } from './jingles.js';
export const music = {
  menus,
  match,
  'match-point': matchPoint,
  final,
  'championship-point': championshipPoint,
  victory,
  hall,
};
