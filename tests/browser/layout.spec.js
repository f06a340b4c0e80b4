import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { tour } from './support/tour.js';

const ROUNDING = 0.1;

function overlaps(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > ROUNDING && down > ROUNDING;
}

function faultsOf(view, viewport) {
  const all = [...view.controls, ...view.inputs];
  const faults = view.clipped ? [`clipped: ${view.clipped}`] : [];
  for (const { id, box, label } of all) {
    const isOutside =
      box.left < 0 || box.top < 0 || box.right > viewport.width + 0.5 || box.bottom > viewport.height + 0.5;
    if (isOutside) faults.push(`${id} is out of reach`);
    if (Math.min(box.width, box.height) < 44 - ROUNDING)
      faults.push(`${id} is ${box.width} by ${box.height}`);
    if (!label) faults.push(`${id} has no label`);
    faults.push(
      ...all
        .filter((other) => other.id > id && overlaps(box, other.box))
        .map((other) => `${id} overlaps ${other.id}`),
    );
  }
  if (new Set(all.map(({ id }) => id)).size < all.length) faults.push('an id is used twice');
  return faults;
}

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(name, () => {
    test.use(device);

    test('every screen fits, and has a way forward', async ({ player }) => {
      test.setTimeout(240_000);
      await tour(player, async (stop) => {
        const view = await player.look();
        expect.soft(faultsOf(view, device.viewport), stop).toEqual([]);
        Player.wayForward(view, 0);
      });
    });
  });
}
