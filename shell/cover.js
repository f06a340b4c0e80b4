// The plain page that stands in for the game while it loads, or when it cannot go on.
import { container, cover, coverActions, coverMessage, coverProgress } from './elements.js';
import { offerFile } from './files.js';
import { rawExport } from './storage.js';

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  coverProgress.value = share;
}

export function hideCover() {
  cover.hidden = true;
  container.inert = false;
  coverActions.replaceChildren();
}

/**
 * @param {string} id
 * @param {string} text
 * @param {() => void} onclick
 */
function addButton(id, text, onclick) {
  const button = Object.assign(document.createElement('button'), {
    textContent: text,
    ariaLabel: text,
    onclick,
  });
  button.dataset.id = id;
  return coverActions.appendChild(button);
}

/**
 * Replaces the game with a message, a way on and, unless another tab has the saves, a way to export them.
 * @param {'error' | 'other-tab'} screen
 * @param {string} message
 * @param {string} action
 * @param {() => void} onAction
 */
export function showStop(screen, message, action, onAction = () => location.reload()) {
  container.inert = true;
  document.body.dataset.screen = screen;
  delete document.body.dataset.busy;
  coverProgress.hidden = true;
  coverMessage.textContent = message;
  cover.hidden = false;
  coverActions.replaceChildren();
  const wayOn = addButton('reload', action, onAction);
  wayOn.dataset.flow = 'next';
  wayOn.focus();
  const saves = screen === 'error' && rawExport();
  if (saves) addButton('export-raw', 'Export saves', () => offerFile('srps-everything.json', saves));
}

export function showLoading() {
  Object.assign(document.body.dataset, { screen: 'loading', busy: '' });
  coverMessage.textContent = 'Loading…';
  coverProgress.hidden = false;
  coverActions.replaceChildren();
}
