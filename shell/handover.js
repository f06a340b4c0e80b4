// Play that is not saved goes with the game from one tab to the next.
import { keepUnsaved, unsaved } from './unsaved.js';

/** How long a tab that has been put to sleep, or closed, is waited for. One that wakes later keeps its note. */
const PATIENCE_MS = 2000;

const channel = 'BroadcastChannel' in window ? new BroadcastChannel('srps_handover') : null;

/**
 * Resolves with the next message of that kind.
 * @param {'ask' | 'note' | 'kept'} kind
 * @returns {Promise<{ note?: string | null }>}
 */
function next(kind) {
  return new Promise((resolve) =>
    channel?.addEventListener('message', ({ data }) => data.kind === kind && resolve(data)),
  );
}

/** For a tab that has just taken the game from another, before it opens the saves. */
export async function collectUnsaved() {
  channel?.postMessage({ kind: 'ask' });
  const answer = await Promise.race([
    next('note'),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  if (answer?.note && keepUnsaved(answer.note)) channel?.postMessage({ kind: 'kept', note: answer.note });
}

/**
 * For the tab that plays. It answers once: after that, its note would be older than the next tab's.
 * @param {() => void} stop ends play here; called again once the other tab has the note safe
 */
export async function handOverWhenAsked(stop) {
  await next('ask');
  stop();
  channel?.postMessage({ kind: 'note', note: unsaved() });
  if ((await next('kept')).note !== unsaved()) return;
  keepUnsaved(null);
  stop();
}
