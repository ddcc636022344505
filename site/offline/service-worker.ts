/**
 * Keeps a copy of the course for use offline, and adds the isolation headers that some static
 * hosts cannot send. A site can have only one service worker, so this one does both.
 * The network is asked first, so a returning reader sees a new release at once.
 */
import { ISOLATION_HEADERS } from '../config/isolation.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build: a hash of the whole site, and every file's address within it. */
declare const RELEASE: { readonly id: string; readonly files: readonly string[] };

const { scope } = self.registration;
const PREFIX = `looplab ${scope} `;
const CACHE = PREFIX + RELEASE.id;
const PATIENCE_MS = 4000;
const DOWNLOADS_AT_ONCE = 4;

/** Such a file has a hash of its content in its name, so any copy of it is current. */
const isImmutable = (url: string): boolean => url.startsWith(`${scope}_astro/`);
const cached = (url: string, cacheName?: string) =>
  caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });

async function download(): Promise<void> {
  const cache = await caches.open(CACHE);
  const urls = RELEASE.files.map((file) => scope + file);
  const downloader = async (): Promise<void> => {
    for (let url = urls.pop(); url; url = urls.pop()) {
      if (await cached(url, CACHE)) continue;
      const copy = isImmutable(url) && (await cached(url));
      await (copy ? cache.put(url, copy) : cache.add(new Request(url, { cache: 'no-cache' })));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloader));
}

/** The release before this one stays, for pages that are still open and load its scripts late. */
async function dropOldReleases(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
}

async function respond(request: Request): Promise<Response> {
  const { url } = request;
  if (isImmutable(url)) return (await cached(url)) ?? fetch(request);
  const copy = await cached(url, CACHE);
  if (!copy) return fetch(request);
  const fresh = fetch(request, { cache: 'no-cache' }).then(
    (response) => (response.status >= 500 ? copy : response),
    () => copy,
  );
  return Promise.race([
    fresh,
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy)),
  ]);
}

function isolated(response: Response): Response {
  if (response.type === 'opaqueredirect' || response.type === 'opaque') return response;
  const copy = new Response(response.body, response);
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) copy.headers.set(name, value);
  return copy;
}

self.addEventListener('install', (event) =>
  event.waitUntil(download().then(() => self.skipWaiting())),
);
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldReleases().then(() => self.clients.claim())),
);
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  event.respondWith(respond(request).then(isolated));
});
