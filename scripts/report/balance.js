// Turns what scripts/balance measured into tables and charts. Usage: node balance.js FIGURES_FOLDER PAGE NEW_PAGE
//
// Charts go in balance/ beside the new page.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { dotChart } from './charts.js';
import { table, withTables } from './tables.js';

/** @typedef {import('./charts.js').Estimate} Estimate */
/** @typedef {{ topic: string, name: string, kind: string, rivals: string, casual: Estimate, expert: Estimate }} Answer */
/** @typedef {[least: number, most: number]} Band */
/** @typedef {Record<string, number>} Run what `srps sim --json` prints */

const [figures, page, newPage] = process.argv.slice(2);

const TREES = ['MIND', 'MYSTIC', 'FORTUNE'];
const ORDERS = TREES.flatMap((first) =>
  TREES.filter((tree) => tree !== first).map((tree) => `${first},${tree}`),
);
const THINKERS = /** @type {const} */ (['casual', 'expert']);
const SERIES = [
  { name: 'casual', colour: '#c2570c' },
  { name: 'expert', colour: '#1d4ed8' },
];
/** @type {[difficulty: string, bot: string, band?: Band][]} Hall of Fame rates, in percent */
const TARGETS = [
  ['easy', 'random', [0, 5]],
  ['easy', 'casual', [20, 50]],
  ['easy', 'expert', [80, 100]],
  ['normal', 'random', [0, 1]],
  ['normal', 'casual', [2, 15]],
  ['normal', 'expert'],
  ['hard', 'random', [0, 1]],
  ['hard', 'casual', [0, 2]],
  ['hard', 'expert', [5, 25]],
];

/** @param {string} name */
const read = (name) => JSON.parse(readFileSync(join(figures, `${name}.json`), 'utf8'));
/** @type {(difficulty: string, bot: string) => Run[]} */
const runsOf = (difficulty, bot) => ORDERS.map((order) => read(`${difficulty}-${bot}-${order}`));
/** @type {(runs: Run[], key: string) => number} */
const sumOf = (runs, key) => runs.reduce((sum, run) => sum + run[key], 0);
/** @type {(runs: Run[], key: string, per?: string) => number} */
const meanOf = (runs, key, per = 'careers') =>
  runs.reduce((sum, run) => sum + run[key] * run[per], 0) / sumOf(runs, per);
/** @type {(runs: Run[], key: string) => number} */
const mostOf = (runs, key) => Math.max(...runs.map((run) => run[key]));
/** @type {(runs: Run[], key: string) => number} */
const spreadOf = (runs, key) => mostOf(runs, key) - Math.min(...runs.map((run) => run[key]));
/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;
/** @param {string} word */
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
/** @type {(estimate: Estimate) => Estimate} */
const inPoints = ({ value, margin }) => ({ value: 100 * value, margin: 100 * margin });
/** @param {Estimate} estimate */
const gain = ({ value, margin }) =>
  `${value < 0 ? '−' : '+'}${Math.abs(100 * value).toFixed(1)} ± ${(100 * margin).toFixed(1)}`;

const cells = TARGETS.map(([difficulty, bot, band]) => {
  const runs = runsOf(difficulty, bot);
  const rate = meanOf(runs, 'hallOfFameRate');
  const induction = inPoints({
    value: rate,
    margin: 1.96 * Math.sqrt((rate * (1 - rate)) / sumOf(runs, 'careers')),
  });
  return { label: `${capitalised(difficulty)}, ${bot}`, runs, induction, band };
});
const banded = cells.flatMap(({ band, ...cell }) => (band ? [{ ...cell, band }] : []));

/** @type {Answer[]} */
const answers = read('gauntlets');
/** @param {string} topic */
const answersOn = (topic) => answers.filter((answer) => answer.topic === topic);

/**
 * The cells that give a target and say whether it is met.
 * @param {number} value
 * @param {Band | undefined} band
 * @param {string} unit
 */
function verdict(value, band, unit) {
  if (!band) return ['none', ''];
  const [least, most] = band;
  const target = least === 0 ? `at most ${most}` : most === 100 ? `at least ${least}` : `${least}–${most}`;
  return [target + unit, value >= least && value <= most ? 'yes' : '**no**'];
}

function bandsTable() {
  return table(
    ['', 'Careers', 'Hall of Fame', 'Target', 'Met'],
    cells.map(({ label, runs, induction: { value, margin }, band }) => [
      label,
      sumOf(runs, 'careers').toLocaleString('en'),
      `${value.toFixed(1)}% ± ${margin.toFixed(1)}`,
      ...verdict(value, band, '%'),
    ]),
  );
}

/** @type {{ name: string, of: (runs: Run[]) => number, unit?: string, casual?: Band, expert?: Band }[]} */
const LATE_GAME = [
  {
    name: 'Late World matches won',
    of: (runs) => 100 * meanOf(runs, 'lateWorldWinRate', 'lateWorldMatches'),
    unit: '%',
    casual: [35, 100],
    expert: [60, 75],
  },
  {
    name: 'Those against a champion',
    of: (runs) => 100 * meanOf(runs, 'lateWorldChampionRate', 'lateWorldMatches'),
    unit: '%',
  },
  { name: 'World titles', of: (runs) => meanOf(runs, 'worldTitlesPerCareer'), expert: [1, 3] },
  {
    name: 'Level 4 skills at the end',
    of: (runs) => meanOf(runs, 'meanLevel4Nodes'),
    casual: [3.5, 5.5],
    expert: [0, 8],
  },
  { name: 'Matches', of: (runs) => sumOf(runs, 'matches') / sumOf(runs, 'careers'), expert: [0, 120] },
  { name: 'Finals against the nemesis', of: (runs) => meanOf(runs, 'nemesisFinalsPerCareer') },
  { name: 'Goals met', of: (runs) => meanOf(runs, 'goalsMetPerCareer') },
  {
    name: 'Best less worst tree order, in points of match win rate',
    of: (runs) => 100 * spreadOf(runs, 'matchWinRate'),
    casual: [0, 8],
    expert: [0, 3],
  },
];

function lateGameTable() {
  return table(
    ['In a career', ...THINKERS.flatMap((bot) => [capitalised(bot), 'Target', 'Met'])],
    LATE_GAME.map(({ name, of, unit = '', ...bands }) => [
      name,
      ...THINKERS.flatMap((bot) => {
        const value = of(runsOf('normal', bot));
        return [value.toFixed(1) + unit, ...verdict(value, bands[bot], unit)];
      }),
    ]),
  );
}

function careersTable() {
  return table(
    [
      '',
      'Matches won',
      'Reach the Nationals',
      'Worlds entered',
      'World titles',
      'Final Elo',
      'Level 4 skills',
    ],
    cells.map(({ label, runs }) => [
      label,
      percent(meanOf(runs, 'matchWinRate', 'matches')),
      percent(meanOf(runs, 'nationalsRate')),
      meanOf(runs, 'worldEntriesPerCareer').toFixed(2),
      meanOf(runs, 'worldTitlesPerCareer').toFixed(2),
      meanOf(runs, 'meanFinalElo').toFixed(0),
      meanOf(runs, 'meanLevel4Nodes').toFixed(1),
    ]),
  );
}

function ordersTable() {
  const byBot = THINKERS.map((bot) => runsOf('normal', bot));

  const keys = ['matchWinRate', 'hallOfFameRate'];
  return table(
    ['Trees', ...THINKERS.flatMap((bot) => [`Matches won, ${bot}`, `Hall of Fame, ${bot}`])],
    ORDERS.map((order, at) => [
      order.replace(',', ', then '),
      ...byBot.flatMap((runs) => keys.map((key) => percent(runs[at][key]))),
    ]),
  );
}

function extremesTable() {
  const runs = cells.flatMap((cell) => cell.runs);
  return table(
    [
      'Careers',
      'Highest Elo',
      'Most items earned in a match',
      'Most throws in a match',
      'Best share of Worlds won',
    ],
    [
      [
        sumOf(runs, 'careers').toLocaleString('en'),
        ...['highestElo', 'mostItemsInAMatch', 'mostThrowsInAMatch'].map((key) => mostOf(runs, key)),
        percent(
          Math.max(
            ...runs
              .filter((run) => run.worldEntriesPerCareer >= 1)
              .map((run) => run.worldTitlesPerCareer / run.worldEntriesPerCareer),
          ),
        ),
      ],
    ],
  );
}

/**
 * A row for each build and bot, and a column for each kind.
 * @param {string} topic
 * @param {string} prefix of the columns' heads
 */
function winRateGrid(topic, prefix) {
  const all = answersOn(topic);
  const builds = [...new Set(all.map(({ name }) => name))];
  return table(
    ['', ...new Set(all.map(({ kind }) => prefix + kind))],
    THINKERS.flatMap((bot) =>
      builds.map((build) => [
        `${build}, ${bot}`,
        ...all.filter(({ name }) => name === build).map((answer) => percent(answer[bot].value)),
      ]),
    ),
  );
}

/** @type {(topic: string, heads: string[]) => string} */
const worthTable = (topic, heads) =>
  table(
    [...heads, 'Rivals', 'Casual', 'Expert'],
    answersOn(topic).map(({ name, kind, rivals, casual, expert }) => [
      name,
      kind,
      rivals,
      gain(casual),
      gain(expert),
    ]),
  );

/** @type {(topic: string, title: string) => string} */
const worthChart = (topic, title) =>
  dotChart(
    title,
    SERIES,
    answersOn(topic)
      .sort((a, b) => b.casual.value + b.expert.value - a.casual.value - a.expert.value)
      .map((answer) => ({ label: answer.name, points: THINKERS.map((bot) => inPoints(answer[bot])) })),
  );

function shortfallsTable() {
  const effects = [...answersOn('skills'), ...answersOn('items')];
  const bottomNodes = answersOn('skills').filter(({ kind }) => kind.split('.').length === 5);
  /** @type {(among: Answer[], meets: (gains: Estimate[]) => boolean) => string[]} */
  const tally = (among, meets) => {
    const short = among.filter((answer) => !meets(THINKERS.map((bot) => answer[bot])));
    return [
      `${among.length - short.length} of ${among.length}`,
      short.map(({ name }) => name).join(', ') || 'none',
    ];
  };
  return table(
    ['Target', 'Met by', 'Missed by'],
    [
      [
        'Harms neither bot',
        ...tally(effects, (gains) => gains.every(({ value, margin }) => value >= -margin)),
      ],
      ['Helps at least one', ...tally(effects, (gains) => gains.some(({ value, margin }) => value > margin))],
      [
        'A level 4 skill adds 2 points for one',
        ...tally(bottomNodes, (gains) => gains.some(({ value }) => value >= 0.02)),
      ],
    ],
  );
}

const tables = {
  bands: bandsTable(),
  careers: careersTable(),
  late: lateGameTable(),
  orders: ordersTable(),
  levels: winRateGrid('levels', 'Level '),
  skills: worthTable('skills', ['Skill', 'Node']),
  items: worthTable('items', ['Item', 'Tier']),
  shortfalls: shortfallsTable(),
  extremes: extremesTable(),
  ceilings: winRateGrid('ceilings', ''),
};
const charts = {
  bands: dotChart(
    'Careers that end in the Hall of Fame, in percent, with the targets in green',
    [{ name: 'measured', colour: '#222' }],
    banded.map(({ label, induction, band }) => ({ label, points: [induction], band })),
  ),
  skills: worthChart('skills', 'Points of match win rate that each skill adds'),
  items: worthChart('items', 'Points of match win rate from holding each item in every match'),
};

const chartFolder = join(dirname(newPage), 'balance');
mkdirSync(chartFolder, { recursive: true });
for (const [name, svg] of Object.entries(charts)) writeFileSync(join(chartFolder, `${name}.svg`), svg);
writeFileSync(newPage, withTables(page, tables));
