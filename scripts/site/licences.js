import { readFileSync } from 'node:fs';
import { GALMURI, PRESS_START } from '../art/fonts.js';

const CREDITS = `Superhuman Rock Paper Scissors. Game design by Jeff Sandler.

The game is built with SDL (zlib licence, Sam Lantinga), Dear ImGui (MIT licence, Omar Cornut), JSON for Modern
C++ (MIT licence, Niels Lohmann) and Emscripten (MIT licence, the Emscripten authors), and with what follows.`;

/** The text of the site's licences.txt. */
export function licences() {
  const notices = Object.entries({
    'Galmuri (font)': new URL('LICENSE.txt', GALMURI),
    'Press Start 2P (font)': new URL('LICENSE_FONT', PRESS_START),
    '@noble/hashes': 'node_modules/@noble/hashes/LICENSE',
    fflate: 'node_modules/fflate/LICENSE',
    Workbox: 'node_modules/workbox-precaching/LICENSE',
  }).map(([name, file]) => `==== ${name} ====\n\n${readFileSync(file, 'utf8')}`);
  return [CREDITS, ...notices].join('\n\n');
}
