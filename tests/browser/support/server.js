import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a build under `path` on a free loopback port. `folder`, `headers` and `withholds` may change as it runs. */
export async function serveSite({ folder = 'build/site', path = '/', headers = {} } = {}) {
  const site = { folder, headers, withholds: () => false };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path) || site.withholds(request.url)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    const setHeaders = () => response.setHeaders(new Map(Object.entries(site.headers)));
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
