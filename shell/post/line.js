// One relay, for one room. The library's own reconnection is slow, and would ask only for what is newer than the last
// event seen, which misses a peer whose clock is behind. So each connection starts afresh.
import { Relay } from 'nostr-tools/relay';

/**
 * @typedef {import('./envelope.js').NostrEvent} NostrEvent
 *
 * @typedef {object} Listener
 * @property {(id: string) => boolean} has
 * @property {(event: NostrEvent) => void} receive one whose signature is good
 * @property {() => void} onChange
 */

const PATIENCE_MS = 5000;
const LONGEST_RETRY_MS = 30_000;
const FIRST_REST_MS = 60_000;
const LONGEST_REST_MS = 600_000;
/** After this, the library would report the end of a relay's stored events without having heard it. */
const NEVER_MS = 2 ** 30;

export class Line {
  /** @type {Relay | null} */
  #relay = null;
  #timer = 0;
  #failures = 0;
  #refusals = 0;

  isConnecting = false;
  /** When the subscription began, once the relay has given all that it held. It is 0 while the line is down. */
  liveSince = 0;
  refusedAt = -Infinity;
  /** The ids of the latest events that it is being given, has been seen to hold, and has failed to. */
  writing = '';
  holds = '';
  refused = '';

  /**
   * @param {string} url
   * @param {import('nostr-tools/filter').Filter} filter
   * @param {Listener} listener
   */
  constructor(url, filter, listener) {
    this.url = url;
    this.filter = filter;
    this.listener = listener;
  }

  get isResting() {
    const rest = Math.min(FIRST_REST_MS * 2 ** (this.#refusals - 1), LONGEST_REST_MS);
    return this.#refusals > 0 && performance.now() - this.refusedAt < rest;
  }

  async connect() {
    this.close();
    const relay = (this.#relay = new Relay(this.url, { enablePing: true }));
    const startedAt = Date.now();
    const fail = () => this.#relay === relay && this.#retry();
    this.isConnecting = this.#failures === 0;
    this.#timer = window.setTimeout(fail, PATIENCE_MS);
    try {
      await relay.connect();
      relay.subscribe([this.filter], {
        alreadyHaveEvent: this.listener.has,
        onevent: this.listener.receive,
        onclose: fail,
        eoseTimeout: NEVER_MS,
        oneose: () => {
          clearTimeout(this.#timer);
          Object.assign(this, { liveSince: startedAt, isConnecting: false });
          this.#failures = 0;
          this.listener.onChange();
        },
      });
    } catch {
      fail();
    }
  }

  #retry() {
    this.close();
    const delay = Math.min(1000 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#timer = window.setTimeout(() => this.connect(), delay);
    this.listener.onChange();
  }

  close() {
    const relay = this.#relay;
    this.#relay = null;
    clearTimeout(this.#timer);
    Object.assign(this, { isConnecting: false, liveSince: 0, writing: '', holds: '' });
    relay?.close();
  }

  /**
   * Some relays acknowledge what they drop, so only reading it back counts.
   * @param {NostrEvent} event
   */
  async write(event) {
    const relay = this.#relay;
    if (!relay) return;
    this.writing = event.id;
    const isHeld = await relay.publish(event).then(
      () => isHeldBy(relay, event.id),
      () => false,
    );
    // A later event may have taken its place there before it could be read back.
    if (this.writing !== event.id) return;
    this.writing = '';
    this.#refusals = isHeld ? 0 : this.#refusals + 1;
    Object.assign(this, isHeld ? { holds: event.id } : { refused: event.id, refusedAt: performance.now() });
    this.listener.onChange();
  }
}

/**
 * @param {Relay} relay
 * @param {string} id
 * @returns {Promise<boolean>}
 */
function isHeldBy(relay, id) {
  return new Promise((resolve) => {
    const subscription = relay.subscribe([{ ids: [id] }], {
      onevent: () => resolve(true),
      oneose: () => subscription.close(),
      onclose: () => resolve(false),
    });
  });
}
