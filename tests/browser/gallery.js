// Screenshots every screen. Usage: node gallery.js FOLDER DEVICE...
import { chromium } from '@playwright/test';
import config from '../../playwright.config.js';
import { DEVICES } from './support/devices.js';
import { Player } from './support/player.js';
import { serveSite } from './support/server.js';
import { tour } from './support/tour.js';

const [folder, ...devices] = process.argv.slice(2);
const site = await serveSite();
const browser = await chromium.launch(config.use.launchOptions);
for (const device of devices) {
  const context = await browser.newContext({ ...DEVICES[device], reducedMotion: 'reduce' });
  const player = new Player(await context.newPage(), site.url, DEVICES[device].hasTouch);
  await tour(player, async (name) => {
    await player.look();
    if (!player.hasTouch) await player.page.mouse.move(-1, -1);
    await player.page.screenshot({ path: `${folder}/${device}/${name}.png` });
  });
  await context.close();
}
await browser.close();
site.close();
