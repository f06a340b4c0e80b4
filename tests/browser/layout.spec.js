import { controlsMissedByArrows } from './support/arrows.js';
import { DEVICES } from './support/devices.js';
import { expect, test } from './support/fixtures.js';
import { layoutFaults } from './support/layout.js';
import { Player } from './support/player.js';
import { tour } from './support/tour.js';

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(name, () => {
    test.use(device);

    test('every screen fits, has a way forward, and can be crossed by the arrows', async ({ player }) => {
      test.slow();
      await player.leaveCanvasBlank();
      await tour(player, async (stop) => {
        const view = await player.look();
        expect.soft(await layoutFaults(player), stop).toEqual([]);
        Player.wayForward(view, 0);
        expect.soft(await controlsMissedByArrows(player.page), stop).toEqual([]);
      });
    });
  });
}
