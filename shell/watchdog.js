// Speaks when the game's own script cannot. It is built as ES2015, so it and its imports keep to what old browsers
// have. Its name never changes, since a cached page may name a script that a deploy has since deleted.
/* global FIRST_WORDS */
import { lastingCause } from './causes.js';
import { showStop } from './cover.js';
import { coverMessage } from './elements.js';
import { preferredLanguage, storedLanguage } from './preference.js';
import { reloadOnce } from './reload.js';
import { speakWith, tr } from './words.js';

const script = /** @type {HTMLScriptElement} */ (document.querySelector('script[type=module]'));
const language = preferredLanguage(storedLanguage(), Object.keys(FIRST_WORDS));
speakWith((pattern) => FIRST_WORDS[language]?.[pattern] ?? pattern);
document.documentElement.lang = language;
coverMessage.textContent = tr('Loading…');

const notFetched = tr('The game could not start: its script could not be fetched. What was saved is safe.');
const notRead = tr('The game could not start: its script could not be read. What was saved is safe.');
const explain = (/** @type {string} */ fault) => showStop('error', lastingCause() ?? fault, tr('Try again'));

script.addEventListener('error', () => {
  if (lastingCause() || !reloadOnce({ resumes: false })) explain(notFetched);
});
addEventListener('error', ({ filename }) => {
  if (filename === script.src && document.body.dataset.screen === 'loading') explain(notRead);
});
// A browser without modules passes over the script in silence.
if (!('noModule' in script)) explain(notRead);
