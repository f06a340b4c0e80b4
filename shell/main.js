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
import { loadLanguage } from './language.js';
import { clearPage } from './page.js';
import { guardPicture } from './picture.js';
import { becomeOnlyTab, takeOverByReloading } from './tabs.js';
import { guardUnsaved, isUpToDate } from './unsaved.js';
import { watchForUpdates } from './updates.js';
import { tr } from './words.js';

let hasFailed = false;
let hasTakenOver = false;
const frames = new FrameLoop((error) =>
  fail(error, (cause) => tr('The game stopped: {cause}. What was saved is safe.', { cause })),
);
const bundles = new Bundles(() => frames.wake());

/** @type {typeof showStop} */
function stop(...page) {
  frames.stop();
  clearPage();
  showStop(...page);
}

/**
 * @param {unknown} error
 * @param {(cause: string) => string} explain
 */
function fail(error, explain) {
  hasFailed = true;
  console.error(error);
  stop('error', explain(error instanceof Error ? error.message : tr('an internal error')), tr('Try again'));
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
      tr('The browser has taken the picture away. Wait for it, or reload to the last save.'),
      tr('Reload'),
    );
  });
}

async function start() {
  await loadLanguage();
  showLoading();
  const otherTab = tr('The game is being played in another tab.');
  const notHandedOver = tr(
    'This tab has play that is not saved, and that the other has not taken. Export it before you go on.',
  );
  const waiting = tr('Waiting for the page that last had the game to let go of it…');
  let isLost = false;
  const loading = loadGame();
  const onLost = () => {
    isLost = true;
    stop('other-tab', isUpToDate() ? otherTab : `${otherTab} ${notHandedOver}`, tr('Play here'), () => {
      showLoading();
      takeOverByReloading();
    });
    if (!isUpToDate()) addExportButton(() => loading.then((game) => game._srpsExportEverything()));
  };
  guardUnsaved();
  watchBack(() => frames.send({ kind: 'back' }));
  const turn = becomeOnlyTab({
    askToTakeOver: () =>
      choiceToPlayHere((choose) => showStop('other-tab', otherTab, tr('Play here'), choose)),
    offerToStopWaiting: () => choiceToPlayHere((choose) => showWait(waiting, tr('Play here'), choose)),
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
  .catch((error) =>
    fail(
      error,
      (cause) =>
        lastingCause() ?? tr('The game could not start: {cause}. What was saved is safe.', { cause }),
    ),
  )
  .then(() => bundles.settled())
  .finally(watchForUpdates);
