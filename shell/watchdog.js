// Speaks when the game's own script cannot. It is built as ES2015, so it and its imports keep to what old browsers
// have. Its name never changes, since a cached page may name a script that a deploy has since deleted.
import { lastingCause } from './causes.js';
import { showStop } from './cover.js';
import { reloadOnce } from './reload.js';

const script = /** @type {HTMLScriptElement} */ (document.querySelector('script[type=module]'));

/** @param {string} fault */
function explain(fault) {
  const message = `The game could not start: its script ${fault}. What was saved is safe.`;
  showStop('error', lastingCause() ?? message, 'Try again');
}

script.addEventListener('error', () => {
  if (lastingCause() || !reloadOnce({ resumes: false })) explain('could not be fetched');
});
addEventListener('error', ({ filename }) => {
  if (filename === script.src && document.body.dataset.screen === 'loading') explain('could not be read');
});
// A browser without modules passes over the script in silence.
if (!('noModule' in script)) explain('could not be read');
