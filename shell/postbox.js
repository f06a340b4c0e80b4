// The browser's side of web/platform/post.h, as far as it is there before play by link is chosen.
/* global DOWNLOADS */

/** The page's own policy is the list, so the game can try no relay that the browser would forbid. */
const relays = () =>
  document
    .querySelector('meta[http-equiv="Content-Security-Policy"]')
    ?.getAttribute('content')
    ?.match(/wss?:\/\/[^\s;]+/g) ?? [];

/** @param {import('./frames.js').FrameLoop} frames */
export function createPostbox(frames) {
  let tries = 0;
  const postbox = {
    /** @type {'idle' | 'loading' | 'ready' | 'failed'} */
    state: 'idle',
    /** @type {typeof import('./post/index.js') | null} */
    library: null,
    hasRelays: () => relays().length > 0,
    seconds: () => Date.now() / 1000,

    async load() {
      if (['loading', 'ready'].includes(postbox.state)) return;
      postbox.state = 'loading';
      // A browser remembers that a module failed, so each try has an address of its own.
      const address = new URL(`${DOWNLOADS.post}?try=${tries++}`, import.meta.url);
      postbox.library = await import(address.href).catch(() => null);
      postbox.state = postbox.library ? 'ready' : 'failed';
      frames.wake();
    },

    /** @param {string} options as JSON */
    open: (options) => postbox.library?.openRoom(relays(), JSON.parse(options), () => frames.drawNow()),
  };
  return postbox;
}
