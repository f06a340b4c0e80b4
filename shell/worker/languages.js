// Keeps the catalogue of each language that has been used, and of no other, from build to build.
/* global LANGUAGES */
import { cacheNames } from 'workbox-core';

const cacheName = () => `${cacheNames.precache}-languages`;
const addressOf = (/** @type {string} */ tag) => new URL(LANGUAGES[tag].url, location.href).href;
/** From "es-0123456789.json". */
const tagOf = (/** @type {Request} */ { url }) => url.replace(/.*\/(.*)-\w+\.json$/, '$1');

const held = async () => ((await caches.has(cacheName())) ? (await caches.open(cacheName())).keys() : []);

export const isCatalogue = (/** @type {Request} */ { url }) =>
  Object.keys(LANGUAGES).some((tag) => addressOf(tag) === url);

export const serveCatalogue = async (/** @type {Request} */ request) =>
  (await caches.match(request, { cacheName: cacheName(), ignoreVary: true })) ?? fetch(request);

/** @param {string} tag */
export async function keepCatalogue(tag) {
  if (!(tag in LANGUAGES)) return;
  const cache = await caches.open(cacheName());
  if (!(await cache.match(addressOf(tag))))
    await cache.add(new Request(addressOf(tag), { integrity: LANGUAGES[tag].integrity }));
}

export const renewCatalogues = async () => Promise.all((await held()).map(tagOf).map(keepCatalogue));

export async function dropOldCatalogues() {
  for (const request of await held())
    if (!isCatalogue(request)) await (await caches.open(cacheName())).delete(request);
}
