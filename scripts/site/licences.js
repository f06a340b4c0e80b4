import { readdirSync, readFileSync } from 'node:fs';
import { GALMURI, PRESS_START } from '../art/fonts.js';

const CREDITS = `Superhuman Rock Paper Scissors. Game design by Jeff Sandler.

The game is built with what follows.`;

const read = (/** @type {string | URL} */ file) => readFileSync(file, 'utf8');

/**
 * For a library that names its authors and the MIT licence, but comes without that licence's text.
 * @param {string[]} holders
 * @param {string} anMitNotice
 */
function mitNotice(holders, anMitNotice) {
  const copyrights = holders.map((holder) => `Copyright (c) ${holder}\n`);
  return `MIT License\n\n${copyrights.join('')}\n${anMitNotice.slice(anMitNotice.indexOf('Permission is'))}`;
}

/** @param {string} folder */
function holdersOfHeadersIn(folder) {
  const headers = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.hpp'),
  );
  const holders = headers.flatMap(
    (name) => read(`${folder}/${name}`).match(/(?<=SPDX-FileCopyrightText: ).+/g) ?? [],
  );
  return [...new Set(holders)].sort();
}

/** The text of the site's licences.txt, from the sources that the build used. */
export function licences() {
  const { imgui, sdlHeader, emscripten, jsonIncludes } = JSON.parse(read('build/wasm/sources.json'));
  const imguiNotice = read(`${imgui}/LICENSE.txt`);
  const notices = Object.entries({
    'Galmuri (font)': read(new URL('LICENSE.txt', GALMURI)),
    'Press Start 2P (font)': read(new URL('LICENSE_FONT', PRESS_START)),
    SDL: read(sdlHeader).match(/^\/\*([^]*?)\*\//)?.[1],
    'Dear ImGui': imguiNotice,
    'JSON for Modern C++': mitNotice(
      holdersOfHeadersIn(`${jsonIncludes.split(';')[0]}/nlohmann`),
      imguiNotice,
    ),
    Emscripten: read(`${emscripten}/LICENSE`),
    musl: read(`${emscripten}/system/lib/libc/musl/COPYRIGHT`),
    "LLVM's libc++, libc++abi, libunwind and compiler-rt": read(
      `${emscripten}/system/lib/libcxx/LICENSE.TXT`,
    ),
    '@noble/hashes': read('node_modules/@noble/hashes/LICENSE'),
    '@noble/ciphers': read('node_modules/@noble/ciphers/LICENSE'),
    '@noble/curves': read('node_modules/@noble/curves/LICENSE'),
    '@scure/base': read('node_modules/@scure/base/LICENSE'),
    'nostr-tools': read('node_modules/nostr-tools/LICENSE'),
    uqr: read('node_modules/uqr/LICENSE'),
    FormatJS: read('node_modules/intl-messageformat/LICENSE.md'),
    fflate: read('node_modules/fflate/LICENSE'),
    'xz-decompress, xzwasm and walloc': mitNotice(
      ['Tim Perry', 'Steve Sanderson', '2020 Igalia, S.L.'],
      imguiNotice,
    ),
    Workbox: read('node_modules/workbox-precaching/LICENSE'),
  }).map(([name, notice]) => `==== ${name} ====\n\n${notice}`);
  // Hosts seldom name the encoding of a text file, and this mark tells a browser that it is UTF-8.
  return `\uFEFF${[CREDITS, ...notices].join('\n\n')}`;
}
