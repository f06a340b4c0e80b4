import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** The page, with no relays but any that the browser's `relays` cookie lists. Its policy then forbids all others. */
function withTestRelays(file, { headers: { cookie = '' } }) {
  const relays = decodeURIComponent(cookie.match(/relays=([^;]*)/)?.[1] ?? '');
  return readFileSync(file, 'utf8').replace(/connect-src [^;]*/, `connect-src 'self' ${relays}`);
}

/** Serves a build under `path` on a free loopback port. `folder`, `headers` and `withholds` may change as it runs. */
export async function serveSite({ folder = 'build/site', path = '/', headers = {} } = {}) {
  const site = { folder, headers, withholds: () => false };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path) || site.withholds(request.url)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    const setHeaders = () => response.setHeaders(new Map(Object.entries(site.headers)));
    const file = site.folder + request.url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    if (file.endsWith('.html') && existsSync(file))
      return setHeaders().writeHead(200, { 'Content-Type': 'text/html' }).end(withTestRelays(file, request));
    sirv(site.folder, { dev: true, setHeaders })(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
