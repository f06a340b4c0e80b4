// The engine's note of the play that localStorage has no room for (engine/store/backlog.h). It is kept in
// sessionStorage, which has a quota of its own and outlasts a reload.
import { attempt } from './storage.js';

const UNSAVED = 'srps_unsaved';

let note = attempt(() => sessionStorage.getItem(UNSAVED));

/** Null when everything is saved. */
export function unsaved() {
  return note;
}

export function isUpToDate() {
  return note === null;
}

/**
 * Returns whether it will outlast a reload.
 * @param {string | null} latest
 */
export function keepUnsaved(latest) {
  note = latest;
  // An older note must not stand in for one that does not fit.
  attempt(() => sessionStorage.removeItem(UNSAVED));
  return latest === null || attempt(() => sessionStorage.setItem(UNSAVED, latest)) !== null;
}

/** @param {Event} event */
function askBeforeLeaving(event) {
  if (note !== null) event.preventDefault();
}

/** It asks first only if the note would not outlast the reload. */
export function reloadWithUnsaved() {
  if (keepUnsaved(note)) removeEventListener('beforeunload', askBeforeLeaving);
  location.reload();
}

/** A page cannot tell the player's own reload from the closing of its tab, which would lose the note. */
export function guardUnsaved() {
  addEventListener('beforeunload', askBeforeLeaving);
}

/**
 * The tab's own store, whose only key is the note's.
 * @type {import('./storage.js').Store}
 */
export const tabStore = {
  get: unsaved,
  set: (_, latest) => keepUnsaved(latest),
  remove: () => keepUnsaved(null),
  keys: () => (note === null ? [] : [UNSAVED]),
};
