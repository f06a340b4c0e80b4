// The second half of a double tap is aimed at what the first half saw, and must not press what has replaced it.

const DOUBLE_TAP_MS = 350;

let pressedAt = -Infinity;
let touchedAt = -Infinity;

for (const type of ['pointerdown', 'keydown', 'pointerup']) {
  addEventListener(
    type,
    ({ timeStamp }) => {
      touchedAt = timeStamp;
      if (type !== 'pointerup') pressedAt = timeStamp;
    },
    true,
  );
}

/** For how much longer a tap would be the second half of the latest. */
export const doubleTapMsLeft = () => Math.max(Math.ceil(touchedAt + DOUBLE_TAP_MS - performance.now()), 0);

/**
 * The click handler for a button that appears now.
 * @param {() => void} action
 * @returns {(click: Event) => void}
 */
export function unlessDoubleTap(action) {
  const deliberateFrom = touchedAt + DOUBLE_TAP_MS;
  return ({ timeStamp }) => {
    // A screen reader's click may come with no press before it.
    const beganAt = timeStamp - touchedAt < DOUBLE_TAP_MS ? pressedAt : timeStamp;
    if (beganAt >= deliberateFrom) action();
  };
}
