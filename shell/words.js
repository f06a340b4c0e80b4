// How the shell says things. It has no imports, since watchdog.js must stay small.

/** @typedef {Record<string, string | number>} Slots */

/** @type {(pattern: string, slots?: Slots) => string} */
let say = (pattern) => pattern;

/** @param {typeof say} formatter */
export function speakWith(formatter) {
  say = formatter;
}

/**
 * Puts a literal into the catalogue, and says it.
 * @param {string} pattern
 * @param {Slots} [slots]
 */
export const tr = (pattern, slots) => say(pattern, slots);

/** scripts/site/assemble.js writes it into the page in every language, since no script can choose one. */
export const noScript = () => tr('This game needs JavaScript.');
