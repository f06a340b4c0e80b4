import { inflateSync } from 'fflate';
import createGame from 'srps-wasm';
import { createBridge } from './bridge.js';
import { hideCover, showStop } from './cover.js';
import { watchDisplay } from './display.js';
import { canvas } from './elements.js';
import { FrameLoop } from './frames.js';
import { watchInput } from './input.js';

const frames = new FrameLoop((error) => fail('The game stopped', error));

/** @type {typeof showStop} */
function stop(screen, message, action) {
  frames.stop();
  showStop(screen, message, action);
}

/**
 * @param {string} what
 * @param {unknown} error
 */
function fail(what, error) {
  console.error(error);
  const cause = error instanceof Error ? error.message : 'an internal error';
  stop('error', `${what}: ${cause}. What was saved is safe.`, 'Try again');
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be fetched (HTTP ${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start() {
  // The game holds its careers in memory, so it must not write over what another tab has stored since.
  addEventListener('storage', (event) => {
    if (event.key?.startsWith('srps_'))
      stop('other-tab', 'The game is being played in another tab.', 'Play here');
  });
  canvas.addEventListener('webglcontextlost', () =>
    stop('error', 'The browser took the picture away. What was saved is safe.', 'Carry on'),
  );

  const [wasm, art] = await Promise.all([
    download(DOWNLOADS.wasm).then(WebAssembly.compile),
    download(DOWNLOADS.art),
  ]);
  const game = await createGame({
    canvas,
    bridge: createBridge(inflateSync(art), frames),
    instantiateWasm: (imports, receive) =>
      WebAssembly.instantiate(wasm, imports).then(receive, frames.onCrash),
  });
  hideCover();
  watchDisplay(() => frames.wake());
  watchInput((event) => frames.send(event));
  frames.start(game._srpsFrame);
}

start().catch((error) => fail('The game could not start', error));
