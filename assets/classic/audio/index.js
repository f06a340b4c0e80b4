import { packed } from '../../lib/packed.js';
import { jingles as writtenJingles } from './jingles.js';
import { champions } from './music/champions.js';
import { championshipPoint } from './music/championship-point.js';
import { final } from './music/final.js';
import { hall } from './music/hall.js';
import { match } from './music/match.js';
import { matchPoint } from './music/match-point.js';
import { menus } from './music/menus.js';
import { victory } from './music/victory.js';

export { effects } from './effects.js';
export const jingles = packed(writtenJingles);
// Pieces that resemble each other are neighbours, so that they compress better.
export const music = packed({
  final,
  ...champions,
  'championship-point': championshipPoint,
  'match-point': matchPoint,
  match,
  menus,
  victory,
  hall,
});
