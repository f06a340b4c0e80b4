// Serves build/site/ and prints its address. Usage: node serve.js [--port N] [--lan]
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const FIRST_PORT = 8050;
const PORTS_TRIED = 20;

const { values } = parseArgs({ options: { port: { type: 'string' }, lan: { type: 'boolean' } } });
const server = createServer(sirv('build/site', { dev: true }));
let port = Number(values.port ?? FIRST_PORT);
const listen = () => server.listen(port, values.lan ? '0.0.0.0' : '127.0.0.1');

server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === 'EADDRINUSE' && values.port === undefined && port < FIRST_PORT + PORTS_TRIED) {
    console.error(`Port ${port++} is in use. Careers saved there will not show at another address.`);
    listen();
    return;
  }
  console.error(
    `error: cannot serve on port ${port}: ${error.code === 'EADDRINUSE' ? 'it is in use' : error.message}`,
  );
  process.exit(1);
});

server.on('listening', () => {
  const { port: chosen } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`\nPlay at http://127.0.0.1:${chosen}/`);
  for (const network of values.lan ? Object.values(networkInterfaces()).flat() : []) {
    if (network?.family === 'IPv4' && !network.internal)
      console.log(`On a phone on this network: http://${network.address}:${chosen}/`);
  }
  console.log('Press Ctrl+C to stop.');
});

listen();
