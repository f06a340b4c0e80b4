import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runOn } from './machine.js';

const UBUNTU = ['apt-get', 'apt-cache', 'sudo', 'python3', 'xz'];
const APT_OFFERS =
  'g++=4:13.2.0-7 cmake=3.28.3-1 ninja-build=1.11.1-2 nodejs=18.19.1 ccache=4.9.1 shellcheck=0.9.0 libbenchmark-dev=1.8.3 gettext=0.21';
const MAC = ['c++', 'python3'];
const BUILD_TOOLS = ['c++', 'cmake', 'ctest', 'ninja', 'node', 'npm', 'npx', 'emcc', 'emcmake'];

/** The first word of each thing that the run's one error names as missing. */
function leftOver({ status, said }) {
  assert.equal(status, 1, said);
  assert.equal(said.match(/^error:/gm).length, 1, said);
  return said.match(/(?<=^ {2}- )\S+/gm);
}

function assertServes({ status, said, ran }) {
  assert.equal(status, 0, said);
  assert.match(ran, /^node scripts\/site\/serve\.js$/m);
}

test('on Ubuntu, play installs what apt has, and names Node.js, which is too old there', () => {
  const run = runOn(UBUNTU, 'scripts/play', { APT_OFFERS });
  assert.deepEqual(leftOver(run), ['Node.js']);
  assert.deepEqual(run.ran.match(/(?<=^apt-get install .*recommends ).+/gm), ['cmake', 'ninja-build']);
  assert.match(run.ran, /^emsdk activate 4\.0\.9$/m);
});

test('a refused sudo is asked for once, and all that is left is named together', () => {
  const run = runOn(UBUNTU, 'scripts/build', { APT_OFFERS, SUDO_REFUSES: 'yes' });
  assert.deepEqual(leftOver(run), ['a', 'CMake', 'ninja', 'Node.js']);
  assert.equal(run.ran.match(/^sudo/gm).length, 1);
});

for (const [system, programs] of Object.entries({ Ubuntu: UBUNTU, 'a Mac': MAC })) {
  test(`on ${system} with micromamba, play needs nothing else, and no sudo`, () => {
    const run = runOn([...programs, 'micromamba'], 'scripts/play', { APT_OFFERS });
    assertServes(run);
    assert.doesNotMatch(run.ran, /^sudo/m);
  });
}

test('on a Mac with Homebrew, play installs its tools from there', () => {
  const run = runOn([...MAC, 'brew', 'emcmake'], 'scripts/play');
  assertServes(run);
  assert.deepEqual(run.ran.match(/(?<=^brew install ).+/gm), ['node', 'cmake', 'ninja']);
});

test('on a Mac with no package manager, play names all that is left', () => {
  assert.deepEqual(leftOver(runOn(MAC, 'scripts/play')), ['Node.js', 'CMake', 'ninja']);
});

test('ccache and GoogleTest, which are optional, are not worth a sudo', () => {
  const run = (USER_ID) => runOn([...UBUNTU, ...BUILD_TOOLS], 'scripts/test engine', { APT_OFFERS, USER_ID });
  const { status, ran } = run('1000');
  assert.equal(status, 0);
  assert.doesNotMatch(ran, /^(sudo|apt-get)/m);
  assert.match(run('0').ran, /^apt-get install .* ccache$/m);
});

test('test runs the parts that it can, and then names what the others lack', () => {
  const env = { APT_OFFERS, SRPS_CHROMIUM: 'chromium', SRPS_FIREFOX: '/no/firefox' };
  const run = runOn(
    [...UBUNTU, ...BUILD_TOOLS, 'chromium', 'make'],
    'scripts/test lint engine assets browser',
    env,
  );
  assert.deepEqual(leftOver(run).slice(-2), ['actionlint', 'Firefox']);
  assert.match(run.said, /Passed: engine assets\n[^]*\nNot run: lint browser\n$/);
  assert.match(run.ran, /^ctest /m);
});

test('on a Mac, $SRPS_FIREFOX is the Firefox that is tested', () => {
  const run = runOn([...BUILD_TOOLS, 'xgettext', 'chromium', 'make', 'python3'], 'scripts/test browser', {
    SRPS_FIREFOX: process.execPath,
  });
  assert.equal(run.status, 0, run.said);
  assert.ok(run.ran.includes(`npx playwright test\nnpx sees SRPS_FIREFOX=${process.execPath}\n`));
});

test('every upstream source is pinned by its SHA-256', () => {
  const text = ['dependencies', 'fetch_emsdk']
    .map((name) => readFileSync(`cmake/${name}.cmake`, 'utf8'))
    .join('');
  assert.equal(text.match(/https:/g).length, 6);
  assert.equal(text.match(/https:.*\n\s*\w+_HASH SHA256=[\da-f]{64}\b/g).length, 6);
});
