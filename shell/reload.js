// Reloads that the page decides on itself.
import { attempt } from './storage.js';

const RESUME = 'srps_resume';
const RELOADED_AT = 'srps_reloaded_at';
const LEAST_MS_BETWEEN = 30_000;

/**
 * Returns false, and does nothing, if the page has only just done so: a fault that lasts must not make a loop.
 * @param {{ resumes: boolean }} options whether the game then goes straight back to the career
 */
export function reloadOnce({ resumes }) {
  const isNoted = attempt(() => {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < LEAST_MS_BETWEEN) return null;
    if (resumes) sessionStorage.setItem(RESUME, '');
    return sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  });
  if (isNoted !== null) location.reload();
  return isNoted !== null;
}

/** The empty string, once, after a reload that resumes; otherwise null. */
export function takeResumeNote() {
  const note = attempt(() => sessionStorage.getItem(RESUME));
  attempt(() => sessionStorage.removeItem(RESUME));
  return note;
}
