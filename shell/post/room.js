// Carries one room's messages: it reads from every relay, and writes to two in rotation. It knows nothing of what they
// say. web/platform/post.h gives the contract.
import { Envelope, MOST_CONTENT } from './envelope.js';
import { Line } from './line.js';

/**
 * @typedef {object} RoomOptions
 * @property {string} secretKey that signs what is written, if anything is
 * @property {number} mostBytes
 * @property {number} lifetime in seconds
 */

const COPIES = 2;
/** A message that stays the latest goes to one more relay this often, in case the two ends reach different ones. */
const SPREAD_MS = 10_000;
/** While no relay holds the message, even one that is resting is asked again this often. */
const URGENT_RETRY_MS = 5000;
/** The year 5000 or so. */
const LAST_STAMP = 1e11;
/** How long the first relay to answer waits for the others. */
const GRACE_MS = 1500;

export class Room {
  /** @type {Line[]} */
  #lines = [];
  /** @type {Envelope | null} */
  #envelope = null;
  /** @type {{ author: string, text: string, stamp: number }[]} */
  #letters = [];
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {import('./envelope.js').NostrEvent | null} */
  #event = null;
  #copies = COPIES;
  #writtenAt = 0;
  #heldStamp = 0;
  #isTooLarge = false;
  #hasRead = false;
  #told = '';
  #closing = new AbortController();

  /**
   * @param {string[]} urls
   * @param {Promise<string>} secret
   * @param {RoomOptions} options
   * @param {() => void} onNews
   */
  constructor(urls, secret, options, onNews) {
    this.options = options;
    this.onNews = onNews;
    secret.then((known) => this.#closing.signal.aborted || this.#open(urls, new Envelope(known)));
  }

  /**
   * @param {string[]} urls
   * @param {Envelope} envelope
   */
  #open(urls, envelope) {
    /** @type {import('./line.js').Listener} */
    const listener = {
      has: (id) => this.#seen.has(id),
      receive: (event) => {
        this.#seen.add(event.id);
        // Another copy of the save has written since, so no relay would keep ours.
        if (event.pubkey === this.#event?.pubkey && event.created_at > this.#event.created_at)
          this.#event = null;
        const text = envelope.open(event, this.options.mostBytes);
        if (text !== null && event.created_at < LAST_STAMP)
          this.#letters.push({ author: event.pubkey, text, stamp: event.created_at });
        this.#review();
      },
      onChange: () => this.#review(),
    };
    this.#envelope = envelope;
    this.#lines = urls.map((url) => new Line(url, envelope.filter, listener));
    // A phone drops its sockets when its owner switches apps, and does not always say so.
    const { signal } = this.#closing;
    document.addEventListener('visibilitychange', () => document.hidden || this.refresh(), { signal });
    for (const name of ['pageshow', 'online']) addEventListener(name, () => this.refresh(), { signal });
    const timer = setInterval(() => this.#review(), 500);
    signal.addEventListener('abort', () => clearInterval(timer));
    this.refresh();
  }

  refresh() {
    for (const line of this.#lines) line.connect();
  }

  close() {
    this.#closing.abort();
    for (const line of this.#lines) line.close();
  }

  /**
   * @param {string} text
   * @param {number} stamp
   */
  write(text, stamp) {
    if (!this.#envelope) throw new Error('A room was written to before it was read');
    const event = this.#envelope.seal(text, { ...this.options, stamp });
    // The first goes to all, which finds out which of them work.
    this.#copies = this.#event ? COPIES : Infinity;
    this.#isTooLarge = event.content.length > MOST_CONTENT;
    this.#event = this.#isTooLarge ? null : event;
    this.#writtenAt = performance.now();
    this.#seen.add(event.id);
    this.#send();
    queueMicrotask(() => this.#review());
  }

  #send() {
    const event = this.#event;
    if (!event) return;
    const now = performance.now();
    const wanted = this.#copies + Math.floor((now - this.#writtenAt) / SPREAD_MS);
    const hasIt = (/** @type {Line} */ line) => [line.holds, line.writing].includes(event.id);
    const others = this.#lines.filter((line) => line.liveSince > 0 && !hasIt(line));
    const copies = this.#lines.filter(hasIt).length;
    let chosen = others.filter((line) => !line.isResting).slice(0, Math.max(wanted - copies, 0));
    if (copies + chosen.length === 0)
      chosen = others.filter((line) => now - line.refusedAt > URGENT_RETRY_MS);
    for (const line of chosen) line.write(event);
    this.#lines = [...this.#lines.filter((line) => !chosen.includes(line)), ...chosen];
  }

  #status() {
    const live = this.#lines.map((line) => line.liveSince).filter(Boolean);
    const isSettled = this.#envelope !== null && !this.#lines.some((line) => line.isConnecting);
    const since = Math.min(...live);
    const id = this.#event?.id;
    this.#hasRead ||= live.length > 0 && (isSettled || Date.now() - since > GRACE_MS);
    if (this.#event && this.#lines.some((line) => line.holds === id))
      this.#heldStamp = this.#event.created_at;
    const isUnheld = id !== undefined && this.#event?.created_at !== this.#heldStamp;
    const isRefused = isUnheld && this.#lines.every((line) => !line.liveSince || line.refused === id);
    return {
      hasRead: this.#hasRead,
      heardAsOf: isSettled && live.length > 0 ? since / 1000 : 0,
      heldStamp: this.#heldStamp,
      isCutOff: isSettled && (live.length === 0 || isRefused),
      isTooLarge: this.#isTooLarge,
    };
  }

  #review() {
    if (this.#closing.signal.aborted) return;
    this.#send();
    const before = this.#told;
    this.#told = JSON.stringify(this.#status());
    if (this.#told !== before || (this.#hasRead && this.#letters.length > 0)) this.onNews();
  }

  takeNews() {
    const status = this.#status();
    return { ...status, letters: status.hasRead ? this.#letters.splice(0) : [] };
  }
}
