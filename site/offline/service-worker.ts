/**
 * Keeps a copy of the course for use offline, and adds the isolation headers that some static
 * hosts cannot send. A site can have only one service worker, so this one does both.
 * The network is asked first, so a returning reader sees a new release at once.
 */
import { ISOLATION_HEADERS } from '../config/isolation.ts';
import { NOT_FOUND_PAGE } from './names.ts';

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
      const response = copy || (await fetch(url, { cache: 'no-cache' }));
      // Some hosts send that page with status 404, even when it is asked for by name.
      if (!response.ok && url !== scope + NOT_FOUND_PAGE) throw new Error(`Cannot copy ${url}`);
      await cache.put(url, response);
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloader));
}

/** The release before this one stays, for pages that are still open and load its scripts late. */
async function dropOldReleases(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
}

/** Answers as a host would, for an address that is not in the copy. */
async function withoutNetwork(request: Request, error: unknown): Promise<Response> {
  const page = request.mode === 'navigate' && (await cached(scope + NOT_FOUND_PAGE, CACHE));
  if (!page) throw error;
  const folder = new URL(request.url);
  folder.pathname = folder.pathname.replace(/(\/index\.html)?$/, '/');
  if (await cached(folder.href, CACHE)) return Response.redirect(folder);
  return new Response(page.body, { status: 404, headers: page.headers });
}

async function respond(request: Request): Promise<Response> {
  const { url } = request;
  if (isImmutable(url)) return (await cached(url)) ?? fetch(request);
  const copy = await cached(url, CACHE);
  if (!copy) return fetch(request).catch((error) => withoutNetwork(request, error));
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
