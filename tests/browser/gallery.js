// Screenshots every screen, and films each big moment as a strip of frames. Usage: node gallery.js FOLDER DEVICE...
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import config from '../../playwright.config.js';
import { DEVICES } from './support/devices.js';
import { filmMoment } from './support/film.js';
import { MOMENTS } from './support/moments.js';
import { Player } from './support/player.js';
import { serveSite } from './support/server.js';
import { tour } from './support/tour.js';

const GAP = 8;

/** Side by side, on two rows if they are wide. */
function stripOf(frames) {
  const { width, height } = frames[0];
  const columns = width > height ? Math.ceil(frames.length / 2) : frames.length;
  const strip = new PNG({
    width: columns * (width + GAP),
    height: Math.ceil(frames.length / columns) * (height + GAP),
  });
  frames.forEach((frame, index) =>
    PNG.bitblt(
      frame,
      strip,
      0,
      0,
      width,
      height,
      (index % columns) * (width + GAP),
      Math.floor(index / columns) * (height + GAP),
    ),
  );
  return PNG.sync.write(strip);
}

const [folder, ...devices] = process.argv.slice(2);
const site = await serveSite();
const browser = await chromium.launch(config.use.launchOptions);
for (const device of devices) {
  const context = await browser.newContext({
    ...DEVICES[device],
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  const player = new Player(await context.newPage(), site.url, DEVICES[device].hasTouch);
  await player.open();
  mkdirSync(`${folder}/${device}/strips`, { recursive: true });
  for (const [name, moment] of Object.entries(MOMENTS))
    writeFileSync(`${folder}/${device}/strips/${name}.png`, stripOf(await filmMoment(player, moment)));
  await tour(player, async (name) => {
    await player.look();
    if (!player.hasTouch) await player.page.mouse.move(-1, -1);
    await player.page.screenshot({ path: `${folder}/${device}/${name}.png` });
  });
  await context.close();
}
await browser.close();
site.close();
