// The service worker. It installs only if it gets every file of its build, and then serves that build alone.
/* global PAGE, PRECACHE */
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL(worker.registration.scope);

precacheAndRoute(PRECACHE, {
  urlManipulation: ({ url }) =>
    [home.pathname, `${home.pathname}index.html`].includes(url.pathname) ? [new URL(PAGE, home)] : [],
});
cleanupOutdatedCaches();

worker.addEventListener('message', ({ data }) => data === 'take over' && worker.skipWaiting());
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
