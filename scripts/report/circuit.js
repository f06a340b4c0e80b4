// Turns what measure_circuit printed into tables. Usage: node circuit.js FIGURES_FILE PAGE NEW_PAGE
import { readFileSync, writeFileSync } from 'node:fs';

import { table, withTables } from './tables.js';

const [figures, page, newPage] = process.argv.slice(2);
/** @type {Record<string, Record<string, number>>} counts, by who played */
const all = JSON.parse(readFileSync(figures, 'utf8'));
const BOTS = ['random', 'greedy', 'reader'];

/** @type {(who: string, part: string, whole: string) => number} */
const ratio = (who, part, whole) => (all[who][part] ?? 0) / all[who][whole];
/** @type {(who: string, part: string, whole?: string) => string} */
const share = (who, part, whole = 'rounds') => `${(100 * ratio(who, part, whole)).toFixed(0)}%`;
const runsWon = (/** @type {string} */ who) => (all[who] ? share(who, 'runsWon', 'runs') : '');
/** @type {(who: string, ...parts: string[]) => string} */
const shares = (who, ...parts) => parts.map((part) => share(who, part)).join(', ');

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
  ['Rounds a bout', (who) => ratio(who, 'rounds', 'bouts').toFixed(1)],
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
const habits = ROWS.filter(([name]) => /^Runs won|left hand|^Life lost|a bout$/.test(name));
const variants = ['step 1', 'step 2', 'step 3', 'MIND', 'MYSTIC', 'FORTUNE'];

const tables = {
  bots: tableOf(BOTS, ROWS),
  habits: tableOf(['reader', 'stalling', 'lopsided', 'lopsided unwinded'], habits),
  variants: table(
    ['Runs won', ...BOTS],
    variants.map((name) => [name, ...BOTS.map((bot) => runsWon(`${bot} ${name}`))]),
  ),
};
writeFileSync(newPage, withTables(page, tables));
