/* global DOWNLOADS */
import { inflateSync } from 'fflate';
import createGame from 'srps-wasm';
import { createBridge } from './bridge.js';
import { hideCover, showProgress, showStop } from './cover.js';
import { watchDisplay } from './display.js';
import { downloadAll } from './download.js';
import { canvas } from './elements.js';
import { FrameLoop } from './frames.js';
import { watchGamepads } from './gamepad.js';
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

async function start() {
  // The game holds its careers in memory, so it must not write over what another tab has stored since.
  addEventListener('storage', (event) => {
    if (event.key?.startsWith('srps_'))
      stop('other-tab', 'The game is being played in another tab.', 'Play here');
  });
  canvas.addEventListener('webglcontextlost', () =>
    stop('error', 'The browser took the picture away. What was saved is safe.', 'Carry on'),
  );

  const [wasmBytes, art] = await downloadAll([DOWNLOADS.wasm, DOWNLOADS.art], showProgress);
  const wasm = await WebAssembly.compile(wasmBytes);
  const game = await createGame({
    canvas,
    bridge: createBridge(inflateSync(art), frames),
    instantiateWasm: (imports, receive) =>
      WebAssembly.instantiate(wasm, imports).then(receive, frames.onCrash),
  });
  hideCover();
  watchDisplay(() => frames.wake());
  watchInput((event) => frames.send(event));
  watchGamepads((name) => frames.send({ kind: 'key', name }));
  frames.start(game._srpsFrame);
}

start().catch((error) => fail('The game could not start', error));
