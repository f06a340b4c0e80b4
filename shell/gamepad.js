// A gamepad presses the game's keys. Browsers offer only polling, which runs only while one is connected.

/** By the buttons' numbers in the standard layout: A, B, X, Y, the shoulders, the triggers, Start and the pad. */
const KEYS = new Map([
  [0, 'enter'],
  [1, 'escape'],
  [2, 'r'],
  [3, 'p'],
  [5, 's'],
  [6, 'pageup'],
  [7, 'pagedown'],
  [9, 'escape'],
  [12, 'arrowup'],
  [13, 'arrowdown'],
  [14, 'arrowleft'],
  [15, 'arrowright'],
]);
const STICK_THRESHOLD = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 120;

/** @type {Map<string, number>} where each axis was first seen. A stick rests in the middle, and a pedal at one end. */
const restingAt = new Map();

/**
 * @param {Gamepad} pad
 * @param {number} axis
 */
function tiltOf(pad, axis) {
  const name = `${pad.index} ${pad.id} ${axis}`;
  const tilt = pad.axes[axis] ?? 0;
  if (!restingAt.has(name)) restingAt.set(name, tilt);
  return pad.mapping === 'standard' || Math.abs(restingAt.get(name) ?? 0) < STICK_THRESHOLD ? tilt : 0;
}

/** @param {Gamepad} pad */
function keysHeldOn(pad) {
  const held = [...KEYS].filter(([button]) => pad.buttons[button]?.pressed).map(([, key]) => key);
  const [x, y] = [tiltOf(pad, 0), tiltOf(pad, 1)];
  if (Math.abs(x) > STICK_THRESHOLD) held.push(x < 0 ? 'arrowleft' : 'arrowright');
  else if (Math.abs(y) > STICK_THRESHOLD) held.push(y < 0 ? 'arrowup' : 'arrowdown');
  return held;
}

/** None where a host's Permissions-Policy forbids them, which makes asking throw. */
function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** @param {(key: string) => void} press */
export function watchGamepads(press) {
  /** @type {Map<string, number>} when each held key next repeats */
  const repeatAt = new Map();
  let isPolling = false;

  /** @param {number} now */
  function poll(now) {
    const pads = connectedPads();
    const held = new Set(pads.flatMap(keysHeldOn));
    for (const key of repeatAt.keys()) if (!held.has(key)) repeatAt.delete(key);
    for (const key of held) {
      if (now < (repeatAt.get(key) ?? 0)) continue;
      const wait = repeatAt.has(key) ? REPEAT_MS : FIRST_REPEAT_MS;
      repeatAt.set(key, key.startsWith('arrow') ? now + wait : Infinity);
      dispatchEvent(new Event('padpress')); // which lets sound start, as a tap or a key does
      press(key);
    }
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  }

  addEventListener('gamepadconnected', () => isPolling || poll(performance.now()));
  poll(performance.now());
}
