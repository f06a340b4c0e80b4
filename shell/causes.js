// Why the game cannot start in this browser or from this address. Ask only after it has failed to.
import { tr } from './words.js';

const EMPTY_WASM = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/** Our policy's 'wasm-unsafe-eval' cannot be asked after, so this looks for what came out with it. */
function isTooOld() {
  const hasSafari16 = 'supports' in HTMLScriptElement;
  const hasFirefox102 = 'TransformStream' in window;
  const hasChrome97 = 'findLast' in Array.prototype || 'mozInnerScreenX' in window;
  return !(hasSafari16 && hasFirefox102 && hasChrome97);
}

function canCompileWasm() {
  try {
    return Boolean(new WebAssembly.Module(EMPTY_WASM));
  } catch {
    return false;
  }
}

/** What is wrong and what to do about it, or null if trying again may be enough. */
export function lastingCause() {
  if (location.protocol === 'file:')
    return tr('The game cannot run from a folder. Put the folder on a web server, and open its address.');
  if (isTooOld())
    return tr(
      'This browser is too old for the game, which needs Safari 16, Chrome 97 or Firefox 102, or later.',
    );
  if (typeof WebAssembly === 'undefined')
    return tr(
      'The game needs WebAssembly, which is switched off in this browser. Lockdown Mode and strict security settings do that: make an exception for this site.',
    );
  if (!canCompileWasm())
    return tr(
      "The game needs WebAssembly, which is blocked here. The site's Content-Security-Policy must allow 'wasm-unsafe-eval'.",
    );
  return null;
}
