// The service worker. It installs only if it gets every file of its build, and then serves that build alone. Other
// apps may share the origin, so it touches only caches that are named after its scope.
/* global PAGE, PRECACHE */
import { cacheNames } from 'workbox-core';
import { getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';
import {
  dropOldCatalogues,
  isCatalogue,
  keepCatalogue,
  renewCatalogues,
  serveCatalogue,
} from './languages.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL(worker.registration.scope);

precacheAndRoute(PRECACHE, {
  urlManipulation: ({ url }) =>
    [home.pathname, `${home.pathname}index.html`].includes(url.pathname) ? [new URL(PAGE, home)] : [],
});

/** Fetches what the cache has lost. It stops at a failure, so the page, which is last, is never kept without its files. */
async function repair() {
  const cache = await caches.open(cacheNames.precache);
  for (const { url, integrity } of PRECACHE) {
    const key = getCacheKeyForURL(url) ?? url;
    if (await cache.match(key)) continue;
    const response = await fetch(url, { integrity, cache: 'no-cache' }).catch(Response.error);
    if (!response.ok) return;
    // A copy, since a response that was redirected may not answer a navigation.
    await cache.put(key, new Response(response.body, response));
  }
}

worker.addEventListener('message', (event) => {
  if (event.data === 'take over') worker.skipWaiting();
  if (event.data === 'repair') event.waitUntil(repair());
  if (event.data.language) event.waitUntil(keepCatalogue(event.data.language));
  if (event.data === 'which files?')
    event.source?.postMessage({ files: PRECACHE.map(({ url }) => new URL(url, home).href) });
});
worker.addEventListener(
  'fetch',
  (event) => isCatalogue(event.request) && event.respondWith(serveCatalogue(event.request)),
);
worker.addEventListener('install', (event) => event.waitUntil(renewCatalogues()));
worker.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([worker.clients.claim(), dropOldCatalogues()])),
);
