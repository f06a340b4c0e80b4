// Small SVG charts that read on a light or a dark page, because they bring their own background.

/** @typedef {{ name: string, colour: string }} Series */
/** @typedef {{ value: number, margin: number }} Estimate */
/** @typedef {{ label: string, points: Estimate[], band?: [number, number] }} Row */

const WIDTH = 720;
const LEFT = 230;
const RIGHT = 24;
const TOP = 58;
const ROW = 18;

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * @param {number} x
 * @param {number} y
 * @param {string} words
 * @param {string} [attributes]
 */
const text = (x, y, words, attributes = '') =>
  `<text x="${x}" y="${y}" ${attributes}>${escaped(words)}</text>`;

/**
 * Round numbers that span the values.
 * @param {number[]} values
 */
function ticksFor(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [1, 2, 5, 10, 20].find((each) => (most - least) / each <= 8) ?? 50;
  const first = Math.floor(least / step);
  return Array.from(
    { length: Math.max(Math.ceil(most / step) - first, 1) + 1 },
    (_, at) => (first + at) * step,
  );
}

/**
 * A row for each thing measured, with a dot and its interval for each series, over the row's target band.
 * @param {string} title
 * @param {Series[]} series
 * @param {Row[]} rows
 */
export function dotChart(title, series, rows) {
  const ticks = ticksFor(
    rows.flatMap((row) => [...(row.band ?? []), ...row.points.map(({ value }) => value)]),
  );
  const [least, most] = [ticks[0], ticks[ticks.length - 1]];
  /** @param {number} value */
  const xOf = (value) =>
    Math.round(
      LEFT + ((WIDTH - LEFT - RIGHT) * (Math.min(Math.max(value, least), most) - least)) / (most - least),
    );
  const bottom = TOP + rows.length * ROW;

  const legend = series.map(({ name, colour }, at) =>
    text(LEFT + 110 * at, 42, `● ${name}`, `fill="${colour}"`),
  );
  const grid = ticks.map(
    (tick) =>
      `<path d="M${xOf(tick)} ${TOP - 6}V${bottom}" stroke="${tick === 0 ? '#777' : '#ddd'}"/>` +
      text(xOf(tick), bottom + 16, String(tick), 'text-anchor="middle"'),
  );
  const marks = rows.map(({ label, points, band }, at) => {
    const y = TOP + at * ROW + ROW / 2;
    const target = band
      ? `<path d="M${xOf(band[0])} ${y}H${xOf(band[1])}" stroke="#bfe3c6" stroke-width="${ROW - 4}"/>`
      : `<path d="M${LEFT} ${y}H${WIDTH - RIGHT}" stroke="#f0f0f0"/>`;
    const dots = points.map(({ value, margin }, index) => {
      const { colour } = series[index];
      return (
        `<path d="M${xOf(value - margin)} ${y}H${xOf(value + margin)}" stroke="${colour}" stroke-width="2"/>` +
        `<circle cx="${xOf(value)}" cy="${y}" r="3.5" fill="${colour}"/>`
      );
    });
    return target + text(LEFT - 10, y + 4, label, 'text-anchor="end"') + dots.join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 28}" width="${WIDTH}"` +
      ` font-family="sans-serif" font-size="12" fill="#222" role="img">`,
    `<title>${escaped(title)}</title><rect width="100%" height="100%" fill="#fff"/>`,
    text(12, 22, title, 'font-size="14" font-weight="bold"'),
    ...legend,
    ...grid,
    ...marks,
    '</svg>\n',
  ].join('\n');
}
