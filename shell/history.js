// The browser's Back does what Escape does, and leaves only from the title. For that, the page has a second entry in
// the history while the player is away from the title. Both entries outlive a reload.
import { cover } from './elements.js';

const HOME = 'srps-home';
const AWAY = 'srps-away';

let isMoving = false;
/** @type {Set<string>} */
const linkParameters = new Set();

const inFragment = (/** @type {string} */ parameter) =>
  new URLSearchParams(location.hash.slice(1)).get(parameter);
const hasLinkInFragment = () => [...linkParameters].some(inFragment);

const isAtTitle = () => document.body.dataset.screen === 'title';

/** Whether the page is between its two entries, when a reload might be cancelled. */
export const isHistoryMoving = () => isMoving;

/** @param {1 | -1} step */
function move(step) {
  isMoving = true;
  history.go(step);
}

/**
 * What the page's query or fragment gives for that parameter, which is then forgotten at the title.
 * @param {string} parameter
 */
export function link(parameter) {
  linkParameters.add(parameter);
  return new URLSearchParams(location.search).get(parameter) ?? inFragment(parameter);
}

/** So that the next reload does not follow a link again that the player has left. */
function forgetLinks() {
  const url = new URL(location.href);
  const followed = [...linkParameters].filter((parameter) => url.searchParams.has(parameter));
  for (const parameter of followed) url.searchParams.delete(parameter);
  if (hasLinkInFragment()) url.hash = '';
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}

/** Call whenever the game has shown a page. */
export function matchHistoryToScreen() {
  if (isMoving || document.body.dataset.screen === 'loading') return;
  if (isAtTitle()) {
    forgetLinks();
    if (history.state === AWAY) move(-1);
  } else if (history.state !== AWAY) {
    history.replaceState(HOME, '');
    history.pushState(AWAY, '');
  }
}

/** @param {() => void} pressEscape */
export function watchBack(pressEscape) {
  addEventListener('popstate', () => {
    // A link that differs from the open page only in its fragment makes a new entry, but does not load the page.
    if (history.state === null && hasLinkInFragment()) {
      location.reload();
      return;
    }
    const isPlayersBack = !isMoving && history.state === HOME;
    if (!cover.hidden) {
      // There is no game to go back in.
      isMoving = false;
      if (isPlayersBack) history.back();
      return;
    }
    isMoving = true; // so that the page which Escape shows pushes no entry
    if (isPlayersBack && !isAtTitle()) pressEscape();
    isMoving = false;
    // Chrome's Back skips an entry that was pushed without a tap, so the old one is used again.
    if (history.state === HOME && !isAtTitle()) move(1);
    else matchHistoryToScreen();
  });
}
