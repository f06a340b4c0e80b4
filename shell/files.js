// Files and text that leave the game, and files that come in. Browsers allow both only in answer to a tap or a key.
import { canvas, filePicker } from './elements.js';

/** @typedef {{ name: string, text: string, size: number }} TextFile see engine/json/text_file.h */

/** One more than Archive::maxBytes, which is enough for the engine to refuse the file. */
const MOST_BYTES_READ = 32 * 1024 * 1024 + 1;

/** @type {Record<string, string>} */
const TYPES = { json: 'application/json', md: 'text/markdown', png: 'image/png' };

const PICTURE_ZOOM = 4;

/** In code points of up to four bytes. File systems allow a name 255 bytes. */
const LONGEST_SLUG = 56;

const isPhone = () => matchMedia('(pointer: coarse)').matches;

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
  if (isPhone() && navigator.canShare?.({ files: [shared] })) {
    navigator.share({ files: [shared] }).catch((error) => error.name === 'AbortError' || download(file));
  } else {
    download(file);
  }
}

/**
 * Call during a frame. A WebGL canvas can be read only between being drawn and being shown.
 * @param {string} name
 * @param {...number} area
 */
export function offerPicture(name, ...area) {
  const [x, y, width, height] = area;
  queueMicrotask(() => {
    const sheet = document.createElement('canvas');
    Object.assign(sheet, { width: width * PICTURE_ZOOM, height: height * PICTURE_ZOOM });
    const context = sheet.getContext('2d');
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, x, y, width, height, 0, 0, sheet.width, sheet.height);
    sheet.toBlob((picture) => picture && offerFile(name, picture));
  });
}

/**
 * Plain http has no clipboard object, but this older way works there.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

/**
 * Resolves with whether the clipboard took it, or with null if it went to a phone's share sheet.
 * @param {string} text
 * @returns {Promise<boolean | null>}
 */
export async function offerText(text) {
  const copy = () =>
    navigator.clipboard?.writeText(text).then(
      () => true,
      () => copyByCommand(text),
    ) ?? copyByCommand(text);
  if (!isPhone() || !navigator.share) return copy();
  return navigator.share({ text }).then(
    () => null,
    (error) => (error.name === 'AbortError' ? null : copy()),
  );
}

/**
 * The text's words in any script, joined by hyphens, and short enough for a file's name.
 * @param {string} text
 */
export function slugOf(text) {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/gu) ?? [];
  return [...words.join('-')].slice(0, LONGEST_SLUG).join('');
}

/** @param {(file: TextFile) => void} receive a file that cannot be read comes empty */
export function watchFilePicker(receive) {
  filePicker.addEventListener('change', () => {
    const file = filePicker.files?.[0];
    if (!file) return;
    const part = file.slice(0, MOST_BYTES_READ);
    const reader = new FileReader();
    reader.onloadend = () => {
      filePicker.value = ''; // or picking the same file again would be no change
      receive({ name: file.name, text: String(reader.result ?? ''), size: part.size });
    };
    reader.readAsText(part);
  });
}
