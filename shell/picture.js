// A browser may take a page's WebGL context away, as phones do to pages in the background.
import { canvas } from './elements.js';
import { reloadOnce } from './reload.js';
import { isUpToDate } from './unsaved.js';

const PATIENCE_MS = 1500;

/**
 * Takes no input while there is no picture, and gets the picture back.
 * @param {import('./frames.js').FrameLoop} frames
 * @param {() => void} rebuild
 * @param {() => void} onStuck called if it has not come back and the page may not reload; it may yet come back
 */
export function guardPicture(frames, rebuild, onStuck) {
  let timer = 0;
  const giveUpWaiting = () => {
    const resumes = document.body.dataset.screen !== 'title';
    if (document.hidden) timer = window.setTimeout(giveUpWaiting, PATIENCE_MS);
    else if (!isUpToDate() || !reloadOnce({ resumes })) onStuck();
  };
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // which asks for it back
    frames.pause();
    document.body.toggleAttribute('data-busy', true);
    timer = window.setTimeout(giveUpWaiting, PATIENCE_MS);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    clearTimeout(timer);
    rebuild();
    frames.resume();
  });
}
