/** The buttons' numbers in the standard layout. */
export const PAD = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Presses and lets go of each in turn, on a fake pad that is plugged in at `index` if it is not there yet. */
export function pressOnPadAt(page, index, ...buttons) {
  return page.evaluate(
    async ([at, numbers]) => {
      window.pads ??= [null, null, null, null];
      window.pads[at] ??= {
        index: at,
        id: 'Fake pad',
        mapping: 'standard',
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
        axes: [0, 0],
      };
      navigator.getGamepads = () => window.pads;
      dispatchEvent(new Event('gamepadconnected'));
      for (const number of numbers) {
        for (const pressed of [true, false]) {
          window.pads[at].buttons[number].pressed = pressed;
          await new Promise(requestAnimationFrame); // which comes after the game's own poll
        }
      }
    },
    [index, buttons],
  );
}

export const pressOnPad = (page, ...buttons) => pressOnPadAt(page, 1, ...buttons);
