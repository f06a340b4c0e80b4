// The plain page that stands in for the game while it loads, or when it cannot go on. watchdog.js shows it in old
// browsers too.
import { doubleTapMsLeft, unlessDoubleTap } from './double-tap.js';
import { container, cover, coverActions, coverMessage, coverProgress } from './elements.js';
import { offerFile } from './files.js';
import { rawExport } from './raw-export.js';
import { reloadWithUnsaved } from './unsaved.js';
import { tr } from './words.js';

let busyTimer = 0;

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  coverProgress.value = share;
}

function removeButtons() {
  clearTimeout(busyTimer);
  coverActions.textContent = '';
}

export function hideCover() {
  cover.hidden = true;
  container.inert = false;
  removeButtons();
}

/**
 * @param {string} id
 * @param {string} text
 * @param {() => void} action
 */
function addButton(id, text, action) {
  const button = Object.assign(document.createElement('button'), {
    textContent: text,
    ariaLabel: text,
    onclick: unlessDoubleTap(action),
  });
  button.dataset.id = id;
  return coverActions.appendChild(button);
}

/** Says that no input is taken for as long as a tap would be the second half of a double tap. */
function markBusyDuringDoubleTap() {
  const left = doubleTapMsLeft();
  const end = () => delete document.body.dataset.busy;
  document.body.dataset.busy = '';
  if (left > 0) busyTimer = window.setTimeout(end, left);
  else end();
}

/**
 * Replaces the game with a message, a way on and, unless another tab has the saves, a way to export them.
 * @param {'error' | 'other-tab'} screen
 * @param {string} message
 * @param {string} action
 * @param {() => void} onAction
 */
export function showStop(screen, message, action, onAction = reloadWithUnsaved) {
  container.inert = true;
  document.body.dataset.screen = screen;
  coverProgress.hidden = true;
  coverMessage.textContent = message;
  cover.hidden = false;
  removeButtons();
  markBusyDuringDoubleTap();
  const wayOn = addButton('reload', action, onAction);
  wayOn.dataset.flow = 'next';
  wayOn.focus();
  const saves = screen === 'error' && rawExport();
  if (saves) addExportButton(() => offerFile('srps-everything.json', saves));
}

/** @param {() => void} exportSaves */
export function addExportButton(exportSaves) {
  addButton('export-raw', tr('Export saves'), exportSaves);
}

export function showLoading(message = tr('Loading…')) {
  Object.assign(document.body.dataset, { screen: 'loading', busy: '' });
  coverMessage.textContent = message;
  coverProgress.hidden = false;
  removeButtons();
}

/**
 * Goes on loading, but says what for, and has a button to stop waiting.
 * @param {string} message
 * @param {string} action
 * @param {() => void} onAction
 */
export function showWait(message, action, onAction) {
  showLoading(message);
  coverProgress.hidden = true;
  addButton('reload', action, onAction).focus();
}
