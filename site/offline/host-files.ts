import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { classicScript } from '../config/classic-script.ts';
import { ISOLATION_HEADERS } from '../config/isolation.ts';
import { SERVICE_WORKER } from './names.ts';

/** Files for hosts, crawlers and other sites, search bundles that no page loads, and fonts of other scripts. */
const NOT_KEPT =
  /^(_headers|service-worker\.js|sitemap.*|(embed|player)\/.*|pagefind\/pagefind-(.*-ui|highlight).*)$|-(cyrillic|greek|vietnamese)-.*woff2$/;

/** Writes what lies beside a built site's pages: the service worker, and headers for the host. */
export async function writeHostFiles(folder: string): Promise<void> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !NOT_KEPT.test(path))
    .sort();
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(readFileSync(join(folder, path)));
  const release = {
    id: hash.digest('hex').slice(0, 16),
    files: paths.map((path) => encodeURI(path.replace(/(^|\/)index\.html$/, '$1'))),
  };
  const worker = await classicScript('site/offline/service-worker.ts', {
    define: { RELEASE: JSON.stringify(release) },
  });
  writeFileSync(join(folder, SERVICE_WORKER), worker.text);

  // Netlify and Cloudflare Pages read this file.
  const headers = Object.entries(ISOLATION_HEADERS).map(([name, value]) => `  ${name}: ${value}\n`);
  writeFileSync(join(folder, '_headers'), `/*\n${headers.join('')}`);
}
