import { jingles as writtenJingles } from './jingles.js';
import { champions } from './music/champions.js';
import { championshipPoint } from './music/championship-point.js';
import { final } from './music/final.js';
import { hall } from './music/hall.js';
import { match } from './music/match.js';
import { matchPoint } from './music/match-point.js';
import { menus } from './music/menus.js';
import { victory } from './music/victory.js';

/** @typedef {Record<string, import('../../../shell/audio/arrange.js').Score>} Scores */

/**
 * Drops the spaces and line breaks between bars, which only a reader needs.
 * @param {Scores} scores
 * @returns {Scores}
 */
const packed = (scores) =>
  JSON.parse(JSON.stringify(scores), (_, value) =>
    typeof value === 'string' ? value.replace(/ *[|\n] */g, '|') : value,
  );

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
