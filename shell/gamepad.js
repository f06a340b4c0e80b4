// Reports each pad's buttons and stick. Browsers offer only polling, which runs only while one is connected.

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

/**
 * Named as in engine/account/bindings.h.
 * @param {Gamepad} pad
 */
function buttonsHeldOn(pad) {
  const held = pad.buttons.flatMap(({ pressed }, number) => (pressed ? [`${number}`] : []));
  const [x, y] = [tiltOf(pad, 0), tiltOf(pad, 1)];
  if (Math.abs(x) > STICK_THRESHOLD) held.push(x < 0 ? 'stick-left' : 'stick-right');
  else if (Math.abs(y) > STICK_THRESHOLD) held.push(y < 0 ? 'stick-up' : 'stick-down');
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

/**
 * @typedef {object} PadInUse
 * @property {number} place from 0. It is the first that was free when the pad was first used, and stays the pad's
 * while that is connected, so a pad that is unplugged moves no other to another player.
 * @property {Map<string, number>} repeatAt when each held button next repeats
 */

/** @type {Map<number, PadInUse>} by the browser's index */
const padsInUse = new Map();

/** @param {Gamepad} pad */
function use(pad) {
  const taken = [...padsInUse.values()].map(({ place }) => place);
  let place = 0;
  while (taken.includes(place)) place++;
  const inUse = padsInUse.get(pad.index) ?? { place, repeatAt: new Map() };
  padsInUse.set(pad.index, inUse);
  return inUse;
}

/**
 * @param {Gamepad} pad
 * @param {number} now
 * @param {import('./input.js').Send} send
 */
function report(pad, now, send) {
  const held = buttonsHeldOn(pad);
  if (held.length === 0) return padsInUse.get(pad.index)?.repeatAt.clear();
  const { place, repeatAt } = use(pad);
  for (const name of repeatAt.keys()) if (!held.includes(name)) repeatAt.delete(name);
  for (const name of held) {
    if (now < (repeatAt.get(name) ?? 0)) continue;
    const isRepeat = repeatAt.has(name);
    repeatAt.set(name, now + (isRepeat ? REPEAT_MS : FIRST_REPEAT_MS));
    if (!isRepeat) dispatchEvent(new Event('padpress')); // which lets sound start, as a tap or a key does
    send({ kind: 'pad-button', name, pad: place, isRepeat });
  }
}

/** @param {import('./input.js').Send} send */
export function watchGamepads(send) {
  let isPolling = false;

  /** @param {number} now */
  function poll(now) {
    const pads = connectedPads();
    for (const index of padsInUse.keys())
      if (!pads.some((pad) => pad.index === index)) padsInUse.delete(index);
    for (const pad of pads) report(pad, now, send);
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  }

  addEventListener('gamepadconnected', () => isPolling || poll(performance.now()));
  poll(performance.now());
}
