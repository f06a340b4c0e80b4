// Turns what measure_circuit printed into tables and charts. Usage: node circuit.js FIGURES_FILE PAGE NEW_PAGE
// Charts go in balance/ beside the new page.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { dotChart } from './charts.js';
import { table, withTables } from './tables.js';

/** @typedef {Record<string, number>} Counts */

const [figures, page, newPage] = process.argv.slice(2);
/** @type {Record<string, Counts>} by who played */
const all = JSON.parse(readFileSync(figures, 'utf8'));
/** @type {(name: string) => { id: string, name: string, category?: string, packs?: string[], earnedBy?: string }[]} */
const records = (name) => JSON.parse(readFileSync(`data/circuit/${name}.json`, 'utf8'));
const named = (/** @type {string} */ prefix) => Object.keys(all).filter((who) => who.startsWith(prefix));

all.expert = {};
for (const school of named('school ')) {
  for (const [key, count] of Object.entries(all[school])) all.expert[key] = (all.expert[key] ?? 0) + count;
}

/** @type {(who: string, part: string, whole: string) => number} */
const ratio = (who, part, whole) => (all[who][part] ?? 0) / all[who][whole];
/** @type {(who: string, part: string, whole?: string) => string} */
const share = (who, part, whole = 'rounds') => `${(100 * ratio(who, part, whole)).toFixed(0)}%`;
/** @type {(who: string, ...parts: string[]) => string} */
const shares = (who, ...parts) => parts.map((part) => share(who, part)).join(', ');
const runsWon = (/** @type {string} */ who) => `${(100 * ratio(who, 'runsWon', 'runs')).toFixed(1)}%`;

/** @type {(who: string, part: string, whole: string) => import('./charts.js').Estimate} */
function estimate(who, part, whole) {
  const rate = ratio(who, part, whole);
  return { value: 100 * rate, margin: 196 * Math.sqrt((rate * (1 - rate)) / all[who][whole]) };
}

/** @type {(who: string, part: number) => number} the length that this part of all bouts do not pass */
function boutLength(who, part) {
  let rounds = 0;
  for (let bouts = 0; bouts < part * all[who].bouts;) bouts += all[who][`length/${++rounds}`] ?? 0;
  return rounds;
}

/** @type {[name: string, figure: (who: string) => string][]} */
const ROWS = [
  ['Runs won', runsWon],
  ['Rounds won, clashed, lost', (who) => shares(who, 'win', 'tie', 'loss')],
  ['Keeps Rock, Paper, Scissors', (who) => shares(who, 'rock', 'paper', 'scissors')],
  ['Keeps the left hand', (who) => share(who, 'left')],
  ['Keeps a winded hand', (who) => share(who, 'keptWinded')],
  ['Gut Checks where neither row is better in both columns', (who) => share(who, 'dilemmas')],
  [
    'Shows where the tell changes the best pair',
    (who) => (all[who].tells ? share(who, 'tellsThatMatter', 'tells') : ''),
  ],
  ['Life lost a bout', (who) => ratio(who, 'lifeLost', 'bouts').toFixed(1)],
  [
    'Rounds a bout: median (quartiles)',
    (who) => `${boutLength(who, 0.5)} (${boutLength(who, 0.25)} to ${boutLength(who, 0.75)})`,
  ],
  [
    'Rounds a winning run',
    (who) => (all[who].runsWon ? ratio(who, 'roundsOfWins', 'runsWon').toFixed(0) : ''),
  ],
];

/** @type {(columns: string[], rows: typeof ROWS) => string} */
const tableOf = (columns, rows) =>
  table(
    ['', ...columns],
    rows.map(([name, figure]) => [name, ...columns.map(figure)]),
  );
/** @type {(columns: string[]) => string} */
const winsOf = (columns) => tableOf(columns, ROWS.slice(0, 1)).replaceAll(/(school|style) /g, '');

const heats = ['expert', ...named('heat ')];
const thirty = records('rings').filter(
  ({ category, packs, earnedBy }) => category !== 'thumb' && !packs && !earnedBy,
);
const leads = (/** @type {{ id: string }} */ { id }) => all.expert[`leads/${id}`] ?? 0;
const byWear = records('rings').sort(
  (a, b) => ratio('expert', `worn/${b.id}`, 'runsWon') - ratio('expert', `worn/${a.id}`, 'runsWon'),
);

const tables = {
  bots: tableOf(['random', 'greedy', 'reader', 'expert'], ROWS),
  habits: tableOf(
    ['reader', 'stalling', 'lopsided'],
    ROWS.filter(([name]) => /^Runs won|left hand|^Life lost|^Rounds a bout/.test(name)),
  ),
  heats: winsOf(heats).replace('expert', 'heat 0'),
  builds: winsOf([...named('school '), ...named('style ')]),
  steps: winsOf(named('step ')).replaceAll('step', 'run'),
  packs: table(
    ['', ...records('packs').map(({ id }) => id)],
    [['Opens in', ...records('packs').map(({ id }) => share('expert', `pack/${id}`, 'runs'))]],
  ),
  rings:
    `The most worn is ${byWear[0].name}, in ${share('expert', `worn/${byWear[0].id}`, 'runsWon')} of ${all.expert.runsWon} winning builds. ` +
    `Builds that each of the 30 leads: ${thirty
      .sort((a, b) => leads(b) - leads(a))
      .map((ring) => `${ring.name} ${leads(ring)}`)
      .join(', ')}.`,
};
writeFileSync(newPage, withTables(page, tables));

/** @type {Record<number, [number, number]>} */
const HEAT_BANDS = { 0: [70, 95], 8: [5, 30] };
const series = [{ name: 'expert', colour: '#1f5fbf' }];
const charts = {
  'circuit-heats': dotChart(
    'Percentage of runs won at each heat',
    series,
    heats.map((who, heat) => ({
      label: `Heat ${heat}`,
      points: [estimate(who, 'runsWon', 'runs')],
      band: HEAT_BANDS[heat],
    })),
  ),
  'circuit-rings': dotChart(
    'Percentage of winning builds that wear each ring',
    series,
    byWear.map(({ id, name }) => ({
      label: name,
      points: [estimate('expert', `worn/${id}`, 'runsWon')],
      band: [0, 50],
    })),
  ),
};
const chartFolder = join(dirname(newPage), 'balance');
mkdirSync(chartFolder, { recursive: true });
for (const [name, svg] of Object.entries(charts)) writeFileSync(join(chartFolder, `${name}.svg`), svg);
