/* global DOWNLOADS */

import createGame from 'srps-wasm';
import { SqueezedArt } from './art/squeeze.js';
import { createBridge } from './bridge.js';
import { hideCover, showLoading, showProgress, showStop } from './cover.js';
import { watchDisplay } from './display.js';
import { downloadAll } from './download.js';
import { canvas } from './elements.js';
import { FrameLoop } from './frames.js';
import { watchGamepads } from './gamepad.js';
import { watchInput } from './input.js';
import { clearPage } from './page.js';
import { guardPicture } from './picture.js';
import { becomeOnlyTab, takeOverByReloading } from './tabs.js';
import { watchForUpdates } from './updates.js';

const OTHER_TAB = 'The game is being played in another tab.';

const frames = new FrameLoop((error) => fail('The game stopped', error));

/** @type {typeof showStop} */
function stop(...page) {
  frames.stop();
  clearPage();
  showStop(...page);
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

/** @returns {Promise<void>} */
function askToTakeOver() {
  return new Promise((resolve) =>
    showStop('other-tab', OTHER_TAB, 'Play here', () => resolve(showLoading())),
  );
}

/** @param {Uint8Array} file */
function openArt(file) {
  const art = new SqueezedArt(file);
  art.decodeInBackground();
  return art;
}

async function loadGame() {
  const [artFile, wasmFile] = downloadAll([DOWNLOADS.art, DOWNLOADS.wasm], showProgress);
  // The art is the smaller file, so decoding starts while the other arrives.
  const [art, wasm] = await Promise.all([artFile.then(openArt), wasmFile.then(WebAssembly.compile)]);
  return createGame({
    canvas,
    bridge: createBridge(art, frames),
    instantiateWasm: (imports, receive) =>
      WebAssembly.instantiate(wasm, imports).then(receive, frames.onCrash),
  });
}

/** @param {import('srps-wasm').Game} game */
function watchPicture(game) {
  const rebuild = () => {
    if (frames.isStopped) return;
    game._srpsRebuildPicture();
    hideCover();
  };
  guardPicture(frames, rebuild, () => {
    clearPage();
    showStop(
      'error',
      'The browser has taken the picture away. Wait for it, or reload to the last save.',
      'Reload',
    );
  });
}

async function start() {
  let isLost = false;
  const onLost = () => {
    isLost = true;
    stop('other-tab', OTHER_TAB, 'Play here', takeOverByReloading);
  };
  const [game] = await Promise.all([loadGame(), becomeOnlyTab(askToTakeOver, onLost)]);
  if (isLost) return;
  hideCover();
  watchPicture(game);
  watchDisplay(() => frames.wake());
  watchInput((event) => frames.send(event));
  watchGamepads((name) => frames.send({ kind: 'key', name }));
  frames.start(game._srpsFrame);
}

start()
  .catch((error) => fail('The game could not start', error))
  .finally(watchForUpdates);
