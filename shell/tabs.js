// The game holds its careers in memory, so only one tab may play. A Web Lock says which. Where there are no locks,
// as on plain http, the tab with the highest rank plays, and a tab that starts takes a rank above all before it.
import { collectUnsaved } from './handover.js';
import { PREFIX } from './storage.js';
import { reloadWithUnsaved } from './unsaved.js';

const NAME = 'srps_tab';
/** Without locks, how long silence lasts before this tab starts. A tab that answers later loses by its rank. */
const SILENCE_MS = 500;
/** How long a lock stays held in silence, as by a tab that a phone has put to sleep, before it may be taken. */
const OFFER_AFTER_MS = 3000;

/**
 * @typedef {object} TabPrompts
 * @property {() => Promise<void>} askToTakeOver another tab has said that it plays; resolves if the player says so
 * @property {() => Promise<void>} offerToStopWaiting the lock is held and nobody answers; resolves likewise
 * @property {() => void} onLost
 */

const channel = 'BroadcastChannel' in window ? new BroadcastChannel(NAME) : null;
let highestRankHeard = 0;

const nextRank = () => Math.max(Date.now(), highestRankHeard + 1) + Math.random();
const sayPlaying = (/** @type {number} */ rank) => channel?.postMessage(`playing ${rank}`);
const delay = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {'anyone?' | 'playing'} word
 * @param {(rank: number) => void} hear
 */
function listenFor(word, hear) {
  channel?.addEventListener('message', ({ data }) => {
    const [said, rank = 0] = String(data).split(' ');
    if (said === word) hear(Number(rank));
  });
}

/** @returns {Promise<'answered'>} only if another tab says that it is playing */
function askWhoPlays() {
  channel?.postMessage('anyone?');
  return new Promise((resolve) => listenFor('playing', () => resolve('answered')));
}

/**
 * Resolves with whether it got the lock, which it then keeps until it is stolen or `until` resolves.
 * @param {LockOptions} options
 * @param {Promise<void>} until
 * @param {() => void} onStolen
 * @returns {Promise<'held' | 'refused'>}
 */
function hold(options, until, onStolen) {
  return new Promise((resolve, reject) => {
    let isHeld = false;
    navigator.locks
      .request(NAME, options, (lock) => {
        isHeld = lock !== null;
        resolve(isHeld ? 'held' : 'refused');
        return isHeld ? until : undefined;
      })
      .catch((error) => (isHeld ? onStolen() : reject(error)));
  });
}

/**
 * Resolves with true once this tab has the lock, or with false if there are no locks to have.
 * @param {TabPrompts} prompts
 * @param {(options: LockOptions) => ReturnType<typeof hold>} request
 */
async function takeLock({ askToTakeOver, offerToStopWaiting }, request) {
  const first = await request({ ifAvailable: true }).catch(() => 'no locks'); // blocked storage blocks them too
  if (first !== 'refused') return first === 'held';

  // The holder may be a page that is being reloaded, and has yet to let go.
  const waiting = new AbortController();
  const queued = request({ signal: waiting.signal }).catch(() => 'refused');
  const offered = delay(OFFER_AFTER_MS).then(() =>
    waiting.signal.aborted ? undefined : offerToStopWaiting(),
  );
  const outcome = await Promise.race([queued, askWhoPlays(), offered]);
  waiting.abort();
  if ((await queued) === 'held') return true;
  if (outcome === 'answered') await askToTakeOver();
  await request({ steal: true });
  return true;
}

/**
 * Resolves when this tab is the one that plays.
 * @param {TabPrompts} prompts
 */
export async function becomeOnlyTab(prompts) {
  let isPlaying = false;
  let release = () => {};
  /** @type {Promise<void>} */
  const released = new Promise((resolve) => (release = resolve));
  const lose = () => {
    if (isPlaying) prompts.onLost();
    isPlaying = false;
    release();
  };
  listenFor('playing', (rank) => (highestRankHeard = Math.max(highestRankHeard, rank)));
  // A page that the browser keeps for its history must not keep the lock, and comes back having heard nothing.
  addEventListener('pagehide', release);
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

  const hasLock = await takeLock(prompts, (options) => hold(options, released, lose));
  if (!hasLock && (await Promise.race([askWhoPlays(), delay(SILENCE_MS)])) === 'answered')
    await prompts.askToTakeOver();

  isPlaying = true;
  const rank = nextRank();
  const answer = () => isPlaying && sayPlaying(rank);
  answer();
  listenFor('anyone?', answer);
  if (!hasLock) listenFor('playing', (theirs) => (theirs > rank ? lose() : theirs < rank && answer()));
  // Whatever else changes our keys, this tab must not write over it. A null key means that all were cleared.
  addEventListener('storage', ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && lose());
}

/** For a tab that has lost its turn, and so must read the saves again. */
export async function takeOverByReloading() {
  sayPlaying(nextRank());
  await navigator.locks?.request(NAME, { steal: true }, () => {}).catch(() => {});
  await collectUnsaved();
  reloadWithUnsaved();
}
