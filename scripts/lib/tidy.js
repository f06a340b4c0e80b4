// Runs clang-tidy on all our C++, with each file's flags from its build. Usage: node tidy.js EMSCRIPTEN_SYSROOT
//
// A file that has passed is not checked again until it, a header that it includes or the settings change.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, relative } from 'node:path';
import { promisify } from 'node:util';

/** @typedef {{ file: string, flags: string[] }} Unit */

const PASSES = `${process.env.SRPS_CACHE}/tidy-passes`;
const [sysroot] = process.argv.slice(2);
const WASM_FLAGS = [
  '--target=wasm32-unknown-emscripten',
  `--sysroot=${sysroot}`,
  '-isystem',
  `${sysroot}/include/compat`,
  '-isystem',
  `${sysroot}/include/SDL2`,
];

/**
 * The files that are compiled as this one. Checking each alone shows that it has its own includes.
 * @param {string} file
 */
const sourcesIn = (file) =>
  file.includes('/Unity/') ? (readFileSync(file, 'utf8').match(/(?<=#include ").+(?=")/g) ?? []) : [file];

/**
 * @param {string} build
 * @param {RegExp} paths
 * @param {string[]} extraFlags
 * @returns {Unit[]}
 */
function unitsOf(build, paths, extraFlags) {
  /** @type {{ file: string, command: string }[]} */
  const commands = JSON.parse(readFileSync(`build/${build}/compile_commands.json`, 'utf8'));
  return commands
    .flatMap(({ file, command }) => {
      const words = (command.match(/(?:\\.|"[^"]*"|\S)+/g) ?? []).map((word) =>
        word.replace(/\\(.)|"/g, '$1'),
      );
      const flags = words.filter(
        (word, at) => /^-(I|D|std|isystem)/.test(word) || words[at - 1] === '-isystem',
      );
      return sourcesIn(file).map((source) => ({
        file: relative('.', source),
        flags: [...flags, ...extraFlags],
      }));
    })
    .filter(({ file }) => paths.test(file));
}

/**
 * The text of a file and of our own headers that it includes, directly or not.
 * @param {string} file
 * @param {Set<string>} seen
 * @returns {string}
 */
function withHeaders(file, seen = new Set()) {
  if (seen.has(file) || !existsSync(file)) return '';
  seen.add(file);
  const text = readFileSync(file, 'utf8');
  const headers = [...text.matchAll(/#include "(.+)"/g)].flatMap(([, name]) =>
    ['engine', 'web', 'tests', dirname(file)].map((top) => `${top}/${name}`),
  );
  return text + headers.map((header) => withHeaders(header, seen)).join('');
}

/** @param {Unit} unit */
async function check({ file, flags }) {
  const pass = `${PASSES}/${createHash('sha256')
    .update(readFileSync('.clang-tidy') + file + withHeaders(file))
    .digest('hex')}`;
  if (existsSync(pass)) return;
  try {
    await promisify(execFile)('clang-tidy', ['--quiet', file, '--', ...flags], { maxBuffer: 2 ** 26 });
    writeFileSync(pass, '');
  } catch (error) {
    console.error(/** @type {{ stdout?: string }} */ (error).stdout || error);
    process.exitCode = 1;
  }
}

const queue = [
  ...unitsOf('native', /^(engine|tests)\//, []),
  ...unitsOf('wasm', /^(web|tests)\//, WASM_FLAGS),
];
mkdirSync(PASSES, { recursive: true });
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let unit = queue.pop(); unit; unit = queue.pop()) await check(unit);
  }),
);
