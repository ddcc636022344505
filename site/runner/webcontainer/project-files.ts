import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { type LockedPackages, lockfileOf, packageFolder } from './lockfile.ts';
import { LAUNCH_PATH, REPLY_PATH, RUN_PATH } from './scripts.ts';

/** Text by path, as it is mounted. */
export type ProjectFiles = Record<string, string>;

const read = (path: string): string => readFileSync(path, 'utf8');
const toJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
const packageOf = (path: string): string => path.split('/', path.startsWith('@') ? 2 : 1).join('/');

/** The loop as a project of its own: the scripts and all that they import, found by esbuild. */
export async function projectFiles(): Promise<ProjectFiles> {
  const { metafile } = await build({
    entryPoints: [LAUNCH_PATH, RUN_PATH, REPLY_PATH],
    bundle: true,
    packages: 'external',
    format: 'esm',
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  const packages = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports.map(({ path }) => packageOf(path)))
    .filter((name) => !name.startsWith('node:'));
  const names = [...new Set(packages)].sort();
  const ours: LockedPackages = JSON.parse(read('package-lock.json')).packages;
  const versionOf = (name: string): string => ours[packageFolder(ours, name)]?.version ?? '';
  const manifest = {
    name: 'loop',
    private: true,
    type: 'module',
    scripts: { start: `node ${LAUNCH_PATH} ${RUN_PATH}` },
    dependencies: Object.fromEntries(names.map((name) => [name, versionOf(name)])),
  };
  return Object.fromEntries([
    ['package.json', toJson(manifest)],
    ['package-lock.json', toJson(lockfileOf(manifest, ours))],
    ...Object.keys(metafile.inputs)
      .sort()
      .map((path) => [path, read(path)]),
  ]);
}
