import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const REAL = 'awk bash cat cmp cp dirname env getconf head mkdir rm sort tail touch'.split(' ');

/** What each stub does after it has logged its command. Installing one copies it from $SHELF. */
const STUBS = {
  id: 'echo "$USER_ID"',
  sudo: '[[ -z $SUDO_REFUSES ]] && exec "$@"',
  'apt-get': '[[ $1 != install ]] || for name in "${@:4}"; do stock "$name" "$BIN"; done',
  'apt-cache': 'for offer in $APT_OFFERS; do [[ $offer != "$2="* ]] || echo "Candidate: ${offer#*=}"; done',
  brew: 'if [[ $1 == --prefix ]]; then echo "$SHELF"; else stock "$2" "$BIN"; fi',
  micromamba: 'mkdir -p "$4/bin"; for name in "${@:8}"; do stock "${name%=*}" "$4/bin"; done',
  cmake: `case $1 in
    --version) echo "cmake version 3.28.3" ;;
    -DINTO=*) mkdir -p "\${1#*=}"; stock emsdk "\${1#*=}" ;;
  esac`,
  node: '[[ $1 != -p ]] || echo 22.1.0',
  npm: 'mkdir -p node_modules tests/relay/node_modules',
  npx: 'echo "npx sees SRPS_FIREFOX=$SRPS_FIREFOX" >>"$LOG"',
  emcc: 'echo 4.0.9',
  ...Object.fromEntries(
    'c++ ccache chromium ctest emcmake emsdk make ninja python3 shellcheck xgettext xz'
      .split(' ')
      .map((name) => [name, '']),
  ),
};

const STOCK = `stock() {
  case $1 in
    g++) set -- "$2" c++ ;;
    ninja-build) set -- "$2" ninja ;;
    gettext) set -- "$2" xgettext ;;
    node | nodejs) set -- "$2" node npm npx ;;
    emscripten) set -- "$2" emcmake ;;
    *) set -- "$2" "$1" ;;
  esac
  for program in "\${@:2}"; do [[ ! -e $SHELF/$program ]] || cp "$SHELF/$program" "$1"; done
}`;

/**
 * Runs a command in a copy of the scripts, with nothing on PATH but basic tools and the stubs named in `programs`.
 * Returns its status, what it said, and the commands that the stubs were given.
 */
export function runOn(programs, command, env = {}) {
  const home = mkdtempSync(join(tmpdir(), 'srps-'));
  const [BIN, SHELF, LOG] = ['bin', 'shelf', 'log'].map((name) => join(home, name));
  try {
    for (const folder of [BIN, SHELF]) mkdirSync(folder);
    for (const path of ['scripts', 'package-lock.json', 'tests/relay/package-lock.json'])
      cpSync(path, join(home, path), { recursive: true });
    const paths = execFileSync('bash', ['-c', 'type -P "$@"', '-', ...REAL], { encoding: 'utf8' }).split(
      '\n',
    );
    REAL.forEach((name, index) => symlinkSync(paths[index], join(BIN, name)));
    for (const [name, body] of Object.entries(STUBS)) {
      const stub = `#!/usr/bin/env bash\n${STOCK}\necho "${name} $*" >>"$LOG"\n${body}\n`;
      writeFileSync(join(SHELF, name), stub, { mode: 0o755 });
    }
    for (const name of ['id', ...programs]) cpSync(join(SHELF, name), join(BIN, name));
    writeFileSync(LOG, '');
    const { status, stderr } = spawnSync(join(BIN, 'bash'), command.split(' '), {
      cwd: home,
      encoding: 'utf8',
      env: { HOME: home, PATH: BIN, BIN, SHELF, LOG, USER_ID: '1000', ...env },
    });
    return { status, said: stderr, ran: readFileSync(LOG, 'utf8') };
  } finally {
    rmSync(home, { recursive: true });
  }
}
