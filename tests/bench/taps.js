/* global document */

/**
 * In the page: follows the page contract to the end of a career, and counts the taps from each bracket to the
 * match's result. It looks at the rival's stored pick, so that on any build it wins seven throws in ten, ties two
 * and loses one.
 */
export async function countTaps() {
  const OF_A_MATCH = ['bracket', 'versus', 'match', 'match-result'];
  const SIGNS = ['rock', 'paper', 'scissors'];
  const STEPS_AHEAD = [1, 1, 0, 1, 2, 1, 1, 0, 1, 1];
  const bucket = (name) =>
    JSON.parse(
      localStorage[
        Object.keys(localStorage).find((key) => key.startsWith('srps_char_') && key.endsWith(name))
      ],
    );
  const counts = { inMatches: 0, inAll: 0, throws: 0 };
  while (document.body.dataset.screen !== 'career-end') {
    let control = document.querySelector('[data-flow=next]:enabled');
    if (!control && document.querySelector('[data-id=throw-rock][data-flow=choice]')) {
      const theirs = SIGNS.indexOf(bucket('_tournament').live.match.seats.b.stance.pick);
      const sign = SIGNS[(theirs + STEPS_AHEAD[counts.throws++ % STEPS_AHEAD.length]) % 3];
      control = document.querySelector(`[data-id=throw-${sign}]`);
    }
    control ??= document.querySelector('[data-flow=choice]:enabled');
    if (++counts.inAll > 20_000) throw new Error(`The career is stuck at ${document.body.dataset.screen}`);
    if (OF_A_MATCH.includes(document.body.dataset.screen)) counts.inMatches++;
    control.click();
    if (counts.inAll % 20 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return { ...counts, matches: bucket('_stats').matches.length };
}
