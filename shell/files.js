// Files that leave the game and files that come in. Browsers allow both only in answer to a tap or a key.
import { filePicker } from './elements.js';

/** One more than Archive::maxBytes, which is enough for the engine to refuse the file. */
const MOST_BYTES_READ = 8 * 1024 * 1024 + 1;

/** @type {Record<string, string>} */
const TYPES = { json: 'application/json', md: 'text/markdown', png: 'image/png' };

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Offers a file on a phone's share sheet, and otherwise as a download.
 * @param {string} name
 * @param {BlobPart} contents
 */
export function offerFile(name, contents) {
  const file = new File([contents], name, { type: TYPES[name.slice(name.lastIndexOf('.') + 1)] });
  // Android shares pictures and plain text, but not JSON or Markdown.
  const shared = file.type === TYPES.png ? file : new File([contents], `${name}.txt`, { type: 'text/plain' });
  if (matchMedia('(pointer: coarse)').matches && navigator.canShare?.({ files: [shared] })) {
    navigator.share({ files: [shared] }).catch((error) => error.name === 'AbortError' || download(file));
  } else {
    download(file);
  }
}

/** @param {(file: { name: string, bytes: Uint8Array }) => void} receive a file that cannot be read comes empty */
export function watchFilePicker(receive) {
  filePicker.addEventListener('change', async () => {
    const file = filePicker.files?.[0];
    if (!file) return;
    const read = file.slice(0, MOST_BYTES_READ).arrayBuffer();
    const bytes = new Uint8Array(await read.catch(() => new ArrayBuffer(0)));
    filePicker.value = ''; // or picking the same file again would be no change
    receive({ name: file.name, bytes });
  });
}
