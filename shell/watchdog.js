// The one script whose name never changes. A cached page may name a script that a deploy has since deleted.
import { showStop } from './cover.js';
import { reloadOnce } from './reload.js';

addEventListener(
  'error',
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement) || reloadOnce({ resumes: false })) return;
    showStop(
      'error',
      'The game could not start: its script could not be fetched. What was saved is safe.',
      'Try again',
    );
  },
  true,
);
