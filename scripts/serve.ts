import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { ISOLATION_HEADERS } from '../site/config/isolation.ts';
import { NOT_FOUND_PAGE } from '../site/offline/names.ts';

export interface ServeOptions {
  readonly folder: string;
  /** 0 takes any free port. */
  readonly port?: number;
  /** Starts and ends with a slash. */
  readonly base?: string;
  /** False acts like a host that cannot set headers. */
  readonly isolated?: boolean;
}

export interface Served {
  /** The address of the landing page. */
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a built site on loopback. */
export async function serve(options: ServeOptions): Promise<Served> {
  const { folder, port = 0, base = '/', isolated = true } = options;
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (isolated) response.setHeaders(new Headers(ISOLATION_HEADERS));
    const notFound = async (): Promise<void> => {
      // Not through sirv, which sends every file with status 200.
      const page = await readFile(join(folder, NOT_FOUND_PAGE)).catch(() => 'Not found');
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
    };
    if (!request.url?.startsWith(base)) return notFound();
    request.url = request.url.slice(base.length - 1);
    files(request, response, notFound);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
