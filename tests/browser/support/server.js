import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves the release build on a free loopback port. */
export async function serveSite() {
  const server = createServer(sirv('build/site', { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
