import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../run.js';

const SOURCES = [
  'package.json',
  'tsconfig.json',
  'LICENSE',
  'README.md',
  'loop',
  'library',
  'grader',
  'site',
  'scripts',
  'exercises',
];

/** npm's own script, because on Windows the `npm` command needs a shell. */
const NPM = [
  process.env.npm_execpath ?? '',
  join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js'),
  join(dirname(process.execPath), '../lib/node_modules/npm/bin/npm-cli.js'),
].find((path) => path.endsWith('npm-cli.js') && existsSync(path));

export const node = (cwd: string, ...args: string[]) =>
  promisify(execFile)(process.execPath, args, { cwd });
export const npm = (cwd: string, ...args: string[]) => node(cwd, NPM, ...args);

/** Packs a copy of the checkout, so that other tests keep their dist/. Returns the tarball's path. */
async function packCopy(scratch: string): Promise<string> {
  const copy = join(scratch, 'checkout');
  for (const name of SOURCES) cpSync(join(root, name), join(copy, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  await npm(copy, 'pack', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

/** Installs the tarball in `project`. `npm test` has packed one for all its tests. */
export async function installPacked(scratch: string, project: string): Promise<string> {
  const tarball = process.env.LOOPLAB_TARBALL ?? (await packCopy(scratch));
  await npm(project, 'install', '--offline', '--no-audit', '--no-fund', tarball);
  return join(project, 'node_modules', 'looplab');
}
