// Whether the browser has promised not to clear our storage. Safari promises only an installed app, and Chromium
// an installed or a much used one.

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallOffer */

let isPromised = true; // until the browser says otherwise
/** @type {InstallOffer | null} */
let installOffer = null;
let onChange = () => {};

/** @param {Promise<boolean> | undefined} answer plain http has nobody to ask */
async function note(answer) {
  isPromised = (await answer?.catch(() => false)) ?? false;
  onChange();
}

export function askToKeepStorage() {
  note(navigator.storage?.persist?.());
}

// The offer may come before the game has loaded.
addEventListener('beforeinstallprompt', (event) => {
  installOffer = /** @type {InstallOffer} */ (event);
  onChange();
});
addEventListener('appinstalled', askToKeepStorage);

/** @param {() => void} redraw */
export function watchKeeping(redraw) {
  onChange = redraw;
  note(navigator.storage?.persisted?.());
}

/** The Keeping of web/platform/bridge.h. */
export function keeping() {
  if (isPromised) return 'promised';
  if (!matchMedia('(display-mode: browser)').matches) return 'installed';
  return installOffer ? 'install-by-button' : 'install-by-menu';
}

export function offerToInstall() {
  installOffer?.prompt();
  installOffer = null;
}
