// Offline play, and how a new build takes over from an old one. worker.js is the other side.
import { isHistoryMoving } from './history.js';
import { isUpToDate } from './unsaved.js';

let isOutdated = false;

/** Call once this page has all of its files or has given up on them, since a new worker deletes the old ones. */
export async function watchForUpdates() {
  // Plain http has no service worker, and a private window may refuse one. The game then plays online only.
  try {
    const { serviceWorker } = navigator;
    serviceWorker.addEventListener('controllerchange', () =>
      serviceWorker.controller?.postMessage('which files?'),
    );
    serviceWorker.addEventListener('message', ({ data }) => {
      if (data.files) isOutdated = !data.files.includes(import.meta.url);
      updateIfSafe();
    });
    addEventListener('popstate', updateIfSafe);

    const registration = await serviceWorker.register('worker.js', { updateViaCache: 'none' });
    const promote = () => registration.waiting?.postMessage('take over');
    const watchInstall = () => registration.installing?.addEventListener('statechange', promote);
    const repair = () => registration.active?.postMessage('repair');
    registration.addEventListener('updatefound', watchInstall);
    watchInstall();
    promote();
    repair();
    // An installed app may go weeks without being loaded again.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) return;
      repair();
      registration.update().catch(() => {});
    });
  } catch (error) {
    console.info('No offline play here:', error);
  }
}

/**
 * A language is not among the files that every player gets.
 * @param {string} language
 */
export function keepLanguageOffline(language) {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ language }));
}

/** Switches to a build that is waiting, if that would interrupt nothing and lose nothing. */
export function updateIfSafe() {
  if (isOutdated && document.body.dataset.screen === 'title' && !isHistoryMoving() && isUpToDate())
    location.reload();
}
