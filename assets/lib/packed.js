/** @typedef {Record<string, import('../../shell/audio/arrange.js').Score>} Scores */

/**
 * Drops the spaces and line breaks between bars, which only a reader needs.
 * @param {Scores} scores
 * @returns {Scores}
 */
export const packed = (scores) =>
  JSON.parse(JSON.stringify(scores), (_, value) =>
    typeof value === 'string' ? value.replace(/ *[|\n] */g, '|') : value,
  );
