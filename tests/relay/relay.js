// A relay that we did not write, on a free loopback port, behind the limits that public ones are said to have.
import { once } from 'node:events';
import { NostrRelay } from '@nostr-relay/core';
import { EventRepositorySqlite } from '@nostr-relay/event-repository-sqlite';
import { Validator } from '@nostr-relay/validator';
import { WebSocketServer } from 'ws';

const MOST_BYTES = 65_536;
const MOST_SECONDS_AHEAD = 290;

export class TestRelay {
  /** When each write arrived, whatever became of it. */
  writes = [];
  connections = 0;
  #taken = [];
  #port = 0;

  /** With `drops`, it acknowledges every write and keeps none. */
  static async start({ writesAMinute = Infinity, drops = false } = {}) {
    const relay = Object.assign(new TestRelay(), {
      writesAMinute,
      drops,
      store: new EventRepositorySqlite(),
    });
    await relay.store.init();
    await relay.restart();
    return relay;
  }

  get url() {
    return `ws://127.0.0.1:${this.#port}`;
  }

  /** It keeps its database and its port, and nothing else. */
  async restart() {
    await this.kill();
    const relay = new NostrRelay(this.store, { filterResultCacheTtl: 0, eventHandlingResultCacheTtl: 0 });
    const validator = new Validator();
    this.server = new WebSocketServer({ host: '127.0.0.1', port: this.#port, maxPayload: MOST_BYTES });
    this.server.on('connection', (socket) => {
      this.connections++;
      relay.handleConnection(socket);
      socket.on('close', () => relay.handleDisconnect(socket));
      socket.on('message', async (data) => {
        const message = await validator.validateIncomingMessage(data);
        const answer = message[0] === 'EVENT' ? this.#answerTo(message[1]) : null;
        if (answer) socket.send(JSON.stringify(['OK', message[1].id, ...answer]));
        else await relay.handleMessage(socket, message);
      });
    });
    await once(this.server, 'listening');
    this.#port = this.server.address().port;
  }

  /** Null for a write that is let through. */
  #answerTo(event) {
    const now = Date.now();
    this.writes.push(now);
    if (event.created_at > now / 1000 + MOST_SECONDS_AHEAD)
      return [false, 'invalid: created_at is in the future'];
    if (this.#taken.filter((time) => now - time < 60_000).length >= this.writesAMinute)
      return [false, 'rate-limited: slow down'];
    this.#taken.push(now);
    return this.drops ? [true, ''] : null;
  }

  async kill() {
    const { server } = this;
    this.server = null;
    for (const socket of server?.clients ?? []) socket.terminate();
    if (server) await new Promise((resolve) => server.close(resolve));
  }

  events() {
    return this.store.find({});
  }
}
