// The plain page that stands in for the game while it loads, or when it cannot go on.
import {
  container,
  cover,
  coverAction,
  coverMessage,
  coverProgress,
  form,
  liveRegion,
  twinLayer,
} from './elements.js';

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  coverProgress.value = share;
}

export function hideCover() {
  cover.hidden = true;
}

/**
 * Replaces the game with a message and a button that reloads the page.
 * @param {string} screen
 * @param {string} message
 * @param {string} action
 */
export function showStop(screen, message, action) {
  for (const mirror of [form, liveRegion, twinLayer]) mirror.replaceChildren();
  container.inert = true;
  document.body.dataset.screen = screen;
  delete document.body.dataset.busy;
  coverProgress.hidden = true;
  coverMessage.textContent = message;
  Object.assign(coverAction, {
    textContent: action,
    ariaLabel: action,
    hidden: false,
    onclick: () => location.reload(),
  });
  Object.assign(coverAction.dataset, { id: 'reload', flow: 'next' });
  cover.hidden = false;
  coverAction.focus();
}
