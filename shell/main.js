/* global DOWNLOADS */

import createGame from 'srps-wasm';
import { createBridge } from './bridge.js';
import { Bundles } from './bundles.js';
import { lastingCause } from './causes.js';
import { addExportButton, hideCover, showLoading, showProgress, showStop, showWait } from './cover.js';
import { watchDisplay } from './display.js';
import { doubleTapMsLeft } from './double-tap.js';
import { downloadAll } from './download.js';
import { canvas } from './elements.js';
import { FrameLoop } from './frames.js';
import { watchGamepads } from './gamepad.js';
import { collectUnsaved, handOverWhenAsked } from './handover.js';
import { watchBack } from './history.js';
import { watchInput } from './input.js';
import { clearPage } from './page.js';
import { guardPicture } from './picture.js';
import { becomeOnlyTab, takeOverByReloading } from './tabs.js';
import { guardUnsaved, isUpToDate } from './unsaved.js';
import { watchForUpdates } from './updates.js';

const OTHER_TAB = 'The game is being played in another tab.';
const NOT_HANDED_OVER =
  'This tab has play that is not saved, and that the other has not taken. Export it before you go on.';
const WAITING = 'Waiting for the page that last had the game to let go of it…';

let hasFailed = false;
let hasTakenOver = false;
const frames = new FrameLoop((error) => fail('The game stopped', error));
const bundles = new Bundles(() => frames.wake());

/** @type {typeof showStop} */
function stop(...page) {
  frames.stop();
  clearPage();
  showStop(...page);
}

/**
 * @param {string} what
 * @param {unknown} error
 * @param {string | null} explanation said instead, if the cause is known
 */
function fail(what, error, explanation = null) {
  hasFailed = true;
  console.error(error);
  const cause = error instanceof Error ? error.message : 'an internal error';
  stop('error', explanation ?? `${what}: ${cause}. What was saved is safe.`, 'Try again');
}

/**
 * Resolves once the player has chosen to play here, and a second tap can no longer reach the title.
 * @param {(onChosen: () => void) => void} offer
 * @returns {Promise<void>}
 */
function choiceToPlayHere(offer) {
  return new Promise((resolve) => {
    if (hasFailed) return;
    offer(() => {
      hasTakenOver = true;
      showLoading();
      setTimeout(resolve, doubleTapMsLeft());
    });
  });
}

async function loadGame() {
  const [shared, wasmFile] = downloadAll([DOWNLOADS.bundles.shared, DOWNLOADS.wasm], showProgress);
  const [wasm] = await Promise.all([
    wasmFile.then(WebAssembly.compile),
    shared.then((zip) => bundles.receive('shared', zip)),
  ]);
  return createGame({
    canvas,
    bridge: createBridge(bundles, frames),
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
  const loading = loadGame();
  const onLost = () => {
    isLost = true;
    stop('other-tab', isUpToDate() ? OTHER_TAB : `${OTHER_TAB} ${NOT_HANDED_OVER}`, 'Play here', () => {
      showLoading();
      takeOverByReloading();
    });
    if (!isUpToDate()) addExportButton(() => loading.then((game) => game._srpsExportEverything()));
  };
  guardUnsaved();
  watchBack(() => frames.send({ kind: 'back' }));
  const turn = becomeOnlyTab({
    askToTakeOver: () => choiceToPlayHere((choose) => showStop('other-tab', OTHER_TAB, 'Play here', choose)),
    offerToStopWaiting: () => choiceToPlayHere((choose) => showWait(WAITING, 'Play here', choose)),
    onLost,
  }).then(async () => {
    if (hasTakenOver) await collectUnsaved();
    handOverWhenAsked(onLost);
  });
  const [game] = await Promise.all([loading, turn]);
  if (isLost) return;
  hideCover();
  watchPicture(game);
  watchDisplay(() => frames.wake());
  watchInput((event) => frames.send(event));
  watchGamepads((event) => frames.send(event));
  frames.start(game._srpsFrame);
}

start()
  .catch((error) => fail('The game could not start', error, lastingCause()))
  .then(() => bundles.settled())
  .finally(watchForUpdates);
