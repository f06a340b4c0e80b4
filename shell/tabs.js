// The game holds its careers in memory, so only one tab may play.
import { PREFIX } from './storage.js';

const NAME = 'srps_tab';
/** Long enough for a page that is being reloaded to let go, and for another tab to answer. */
const PATIENCE_MS = 500;

const channel = 'BroadcastChannel' in window ? new BroadcastChannel(NAME) : null;

/** Plain http has no Web Locks, so there the other tabs are asked. */
function isAnyonePlaying() {
  return new Promise((resolve) => {
    channel?.addEventListener('message', ({ data }) => data === 'playing' && resolve(true));
    channel?.postMessage('anyone?');
    setTimeout(resolve, PATIENCE_MS, false);
  });
}

/**
 * Resolves with whether it got the lock.
 * @param {LockOptions} options
 * @param {Promise<void>} until
 * @param {() => void} onStolen
 * @returns {Promise<boolean>}
 */
function hold(options, until, onStolen) {
  return new Promise((resolve) => {
    let isHeld = false;
    const keep = () => {
      resolve((isHeld = true));
      return until;
    };
    navigator.locks.request(NAME, options, keep).catch((error) => {
      if (isHeld) onStolen();
      else resolve(error.name !== 'AbortError'); // where storage is blocked, locks are too
    });
  });
}

/**
 * Resolves when this tab is the one that plays.
 * @param {() => Promise<void>} askToTakeOver called if another is playing; it resolves if the player says so
 * @param {() => void} onLost
 */
export async function becomeOnlyTab(askToTakeOver, onLost) {
  let isPlaying = false;
  let release = () => {};
  /** @type {Promise<void>} */
  const released = new Promise((resolve) => (release = resolve));
  const lose = () => {
    if (isPlaying) onLost();
    isPlaying = false;
    release();
  };

  if (navigator.locks) {
    const waiting = new AbortController();
    setTimeout(() => waiting.abort(), PATIENCE_MS);
    if (!(await hold({ signal: waiting.signal }, released, lose))) {
      await askToTakeOver();
      await hold({ steal: true }, released, lose);
    }
  } else if (await isAnyonePlaying()) {
    await askToTakeOver();
  }

  isPlaying = true;
  channel?.postMessage('taken');
  channel?.addEventListener('message', ({ data }) => {
    if (data === 'taken') lose();
    if (data === 'anyone?' && isPlaying) channel.postMessage('playing');
  });
  // Whatever else changes our keys, this tab must not write over it. A null key means that all were cleared.
  addEventListener('storage', ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && lose());
  // A page that comes back from the browser's history has heard nothing meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

/** For a tab that has lost its turn, and so must read the saves again. */
export async function takeOverByReloading() {
  channel?.postMessage('taken');
  await navigator.locks?.request(NAME, { steal: true }, () => {});
  location.reload();
}
