// Films the README's animations. Usage: node animations.js FOLDER
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import gifenc from 'gifenc';
import config from '../../playwright.config.js';
import { filmMoment } from './support/film.js';
import { MOMENTS } from './support/moments.js';
import { Player } from './support/player.js';
import { serveSite } from './support/server.js';

const STEP = 70;
const UNCHANGED = 255;
/** The milliseconds of each moment that are filmed. */
const LENGTHS = { knockout: 5600, 'circuit-strike': 4200 };

/** Each frame holds only the pixels that have changed. */
function gifOf(pictures) {
  const gif = gifenc.GIFEncoder();
  let shown = new Uint32Array();
  for (const [index, { data, width, height }] of pictures.entries()) {
    const rgba = new Uint8Array(data);
    const [palette, pixels] = [gifenc.quantize(rgba, UNCHANGED), new Uint32Array(rgba.buffer)];
    const indices = gifenc
      .applyPalette(rgba, palette)
      .map((colour, at) => (pixels[at] === shown[at] ? UNCHANGED : colour));
    gif.writeFrame(indices, width, height, {
      palette: Array.from({ length: 256 }, (_, at) => palette[at] ?? [0, 0, 0]),
      delay: index === pictures.length - 1 ? 1200 : STEP,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    shown = pixels;
  }
  gif.finish();
  return gif.bytes();
}

const site = await serveSite();
const browser = await chromium.launch(config.use.launchOptions);
// A touch screen, which shows no keys and no cursor.
const page = await browser.newPage({
  viewport: { width: 832, height: 468 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: 'reduce',
});
const player = new Player(page, site.url, true);
await player.open();
for (const [name, length] of Object.entries(LENGTHS)) {
  const frames = Array.from({ length: length / STEP }, (_, index) => index * STEP);
  writeFileSync(
    `${process.argv[2]}/${name}.gif`,
    gifOf(await filmMoment(player, { ...MOMENTS[name], frames })),
  );
}
await browser.close();
site.close();
