// Mirrors the Page of web/platform/page.h into the DOM. Text only ever goes in as text.
import { container, form, liveRegion, twinLayer } from './elements.js';

/**
 * @typedef {object} Twin
 * @property {string} id
 * @property {string} label
 * @property {'button' | 'username' | 'password' | 'new-password' | 'character' | 'code'} role
 * @property {'none' | 'next' | 'choice'} flow
 * @property {boolean} disabled
 * @property {boolean} selected
 * @property {boolean} guarded
 * @property {boolean} isTabStop
 * @property {string} [hint]
 * @property {string} suggestion
 * @property {number[]} rect
 *
 * @typedef {object} Page
 * @property {string} screen
 * @property {boolean} busy
 * @property {boolean} scanlines
 * @property {string} focus
 * @property {Twin[]} twins
 * @property {number} controlCount
 * @property {string[]} coveredFields
 * @property {string[]} lines
 * @property {string[]} clipped
 */

const FIELDS = {
  username: { type: 'text', autocomplete: 'username', autocapitalize: 'none' },
  password: { type: 'password', autocomplete: 'current-password' },
  'new-password': { type: 'password', autocomplete: 'new-password' },
  character: { type: 'text', autocomplete: 'off', autocapitalize: 'words' },
  code: { type: 'text', autocomplete: 'off', autocapitalize: 'characters' },
};

/**
 * @param {Element} element
 * @param {Record<string, string | false>} attributes false removes one
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** Keeps an element for each key, in order. One that stays is left in place, so it keeps its focus and value. */
class KeyedChildren {
  /** @type {Map<string, HTMLElement>} */
  elements = new Map();

  /**
   * @param {HTMLElement} parent
   * @param {string} tag
   */
  constructor(parent, tag) {
    this.parent = parent;
    this.tag = tag;
  }

  /**
   * @param {string[]} keys
   * @param {(element: HTMLElement, index: number) => void} update
   */
  sync(keys, update) {
    const wanted = new Set(keys);
    for (const [key, element] of this.elements) {
      if (wanted.has(key)) continue;
      element.remove();
      this.elements.delete(key);
    }
    let next = this.parent.firstElementChild;
    keys.forEach((key, index) => {
      const element = this.elements.get(key) ?? document.createElement(this.tag);
      this.elements.set(key, element);
      update(element, index);
      if (element === next) next = next.nextElementSibling;
      else this.parent.insertBefore(element, next);
    });
  }
}

const buttons = new KeyedChildren(twinLayer, 'button');
const fields = new KeyedChildren(form, 'input');
const paragraphs = new KeyedChildren(liveRegion, 'p');

/**
 * @param {HTMLElement} element
 * @param {Twin} twin
 */
function updateTwin(element, twin) {
  ['--x', '--y', '--w', '--h'].forEach((name, index) =>
    element.style.setProperty(name, `${twin.rect[index]}`),
  );
  setAttributes(element, { 'aria-label': twin.label });
  if (twin.role !== 'button') {
    setAttributes(element, {
      name: twin.id,
      value: twin.suggestion,
      spellcheck: 'false',
      enterkeyhint: 'go',
      ...FIELDS[twin.role],
    });
    return;
  }
  setAttributes(element, {
    type: 'button',
    'data-id': twin.id,
    'data-flow': twin.flow !== 'none' && twin.flow,
    'aria-pressed': twin.selected && 'true',
    'data-guarded': twin.guarded && '',
    'data-hint': twin.hint ?? false,
    tabindex: !twin.isTabStop && '-1',
    disabled: twin.disabled && '',
  });
}

/** @param {string[]} lines */
function showLines(lines) {
  // Only what is new is added, so a screen reader announces the change and not the whole screen again.
  /** @type {Map<string, number>} */
  const seen = new Map();
  const keys = lines.map((line) => `${seen.set(line, (seen.get(line) ?? 0) + 1).get(line)} ${line}`);
  paragraphs.sync(keys, (element, index) => {
    if (!element.firstChild) element.textContent = lines[index];
  });
}

/** @type {Map<string, string>} what had been typed into each field that a dialog now covers */
let drafts = new Map();

/** @param {Page} page */
function showFields(page) {
  const typed = drafts;
  const covered = page.coveredFields.filter((id) => !page.twins.some((twin) => twin.id === id));
  drafts = new Map(covered.map((id) => [id, typed.get(id) ?? fieldValue(id)]));
  const inputs = page.twins.filter((twin) => twin.role !== 'button');
  fields.sync(
    inputs.map((twin) => `${page.screen} ${twin.id}`),
    (element, index) => {
      updateTwin(element, inputs[index]);
      if (typed.has(inputs[index].id)) Object.assign(element, { value: typed.get(inputs[index].id) });
    },
  );
}

let focusShown = '';

/**
 * Where the picture is taller than the window.
 * @param {Page} page
 * @param {boolean} isNewScreen
 */
function followFocus(page, isNewScreen) {
  if (isNewScreen) container.scrollTop = 0;
  if (isNewScreen || page.focus !== focusShown)
    elementOf(page, page.focus)?.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {Page} page
 * @param {string} id
 */
function elementOf(page, id) {
  return buttons.elements.get(id) ?? fields.elements.get(`${page.screen} ${id}`);
}

/**
 * @param {Page} page
 * @param {boolean} isNewScreen
 */
function showFocus(page, isNewScreen) {
  const [firstField] = fields.elements.values();
  // On a touch screen, the keyboard waits until the player taps a field.
  if (isNewScreen && firstField && matchMedia('(pointer: fine)').matches) firstField.focus();
  else if (page.focus !== focusShown || document.activeElement === document.body) {
    const target = elementOf(page, page.focus);
    // A disabled twin cannot take the focus, but a field that kept it would go on taking the keys.
    if (target?.matches(':disabled')) for (const field of fields.elements.values()) field.blur();
    target?.focus({ preventScroll: true });
  }
  if (container.classList.contains('scrolls')) followFocus(page, isNewScreen);
  focusShown = page.focus;
}

/** @param {Page} page */
export function showPage(page) {
  const isNewScreen = document.body.dataset.screen !== page.screen;
  const controls = page.twins.filter((twin) => twin.role === 'button');

  buttons.sync(
    controls.map((twin) => twin.id),
    (element, index) => updateTwin(element, controls[index]),
  );
  showFields(page);
  showLines(page.lines);
  setAttributes(document.body, {
    'data-screen': page.screen,
    'data-busy': page.busy ? '' : controls.some((twin) => twin.guarded) && 'tap',
    'data-cursor': page.focus || false,
    'data-controls': `${page.controlCount}`,
    'data-scanlines': page.scanlines && '',
    'data-clipped': page.clipped.length > 0 && page.clipped.join('\n'),
  });
  showFocus(page, isNewScreen);
}

export function clearPage() {
  for (const children of [buttons, fields, paragraphs]) children.sync([], () => {});
}

/**
 * Read when it is needed, since a password manager may fill a field without any event.
 * @param {string} name
 */
export function fieldValue(name) {
  const field = form.elements.namedItem(name);
  return field instanceof HTMLInputElement ? field.value : '';
}

/**
 * @param {string} name
 * @param {(text: string) => string} change
 */
function editField(name, change) {
  const field = form.elements.namedItem(name);
  if (!(field instanceof HTMLInputElement)) return;
  field.value = change(field.value);
  field.scrollLeft = field.scrollWidth;
}

/** @type {(name: string, typed: string) => void} */
export const typeInField = (name, typed) => editField(name, (text) => text + typed);

/** @type {(name: string) => void} */
export const eraseInField = (name) => editField(name, (text) => [...text].slice(0, -1).join(''));
