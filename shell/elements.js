/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no #${id}`);
  return element;
}

export const container = find('game', HTMLElement);
export const canvas = find('canvas', HTMLCanvasElement);
export const liveRegion = find('text', HTMLElement);
export const form = find('form', HTMLFormElement);
export const twinLayer = find('twins', HTMLElement);
export const cover = find('cover', HTMLElement);
export const coverMessage = find('cover-message', HTMLElement);
export const coverProgress = find('cover-progress', HTMLProgressElement);
export const coverActions = find('cover-actions', HTMLElement);
export const filePicker = find('file', HTMLInputElement);
