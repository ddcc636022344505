// Runs a TypeScript file of this project on plain Node: node launch.js FILE.ts [ARGUMENT...]
// It writes JavaScript to .built/ and imports that. WebContainer's Node strips no types, and
// tsx's command is reported to hang there.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transform } from 'sucrase';

const OWN_IMPORT = /^((?:import|export|\})[^'"\n]*['"])(\.{1,2}\/[^'"\n]+)(?=['"])/gm;

/** @param {string} path */
const builtPathOf = (path) => join('.built', path.replace(/\.ts$/, '.js'));

/** @param {string} path @param {string} source */
function toJavaScript(path, source) {
  if (!path.endsWith('.ts')) return source;
  try {
    const options = { disableESTransforms: true, keepUnusedImports: true };
    const { code } = transform(source, { transforms: ['typescript'], ...options });
    return code.replace(OWN_IMPORT, (text) => text.replace(/\.ts$/, '.js'));
  } catch (error) {
    const { loc, message } = /** @type {Error & { loc?: { line: number } }} */ (error);
    console.error(`${path}:${loc?.line ?? 1}: ${message}`);
    process.exit(2);
  }
}

/** @type {Set<string>} */
const paths = new Set(process.argv.splice(2, 1).map((path) => join(path)));
const [entry = ''] = paths;

for (const path of paths) {
  const source = readFileSync(path, 'utf8');
  const built = builtPathOf(path);
  const stamp = `\n// ${createHash('sha1').update(source).digest('hex')}\n`;
  let code = existsSync(built) ? readFileSync(built, 'utf8') : '';
  if (!code.endsWith(stamp)) {
    code = toJavaScript(path, source) + stamp;
    mkdirSync(dirname(built), { recursive: true });
    // The terminal and the page may both be running this.
    writeFileSync(`${built}.${process.pid}`, code);
    renameSync(`${built}.${process.pid}`, built);
  }
  for (const [, , specifier = ''] of code.matchAll(OWN_IMPORT)) {
    const imported = join(dirname(path), specifier);
    paths.add(existsSync(imported) ? imported : imported.replace(/\.js$/, '.ts'));
  }
}

await import(pathToFileURL(builtPathOf(entry)).href);
