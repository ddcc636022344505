import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { ANSWER_SCRIPT, RUN_SCRIPT } from './scripts.ts';

/** Text by path, as it is mounted. */
export type ProjectFiles = Record<string, string>;

const read = (path: string): string => readFileSync(path, 'utf8');
const versionOf = (name: string): string =>
  JSON.parse(read(`node_modules/${name}/package.json`)).version;
const packageOf = (path: string): string => path.split('/', path.startsWith('@') ? 2 : 1).join('/');

/** The loop as a project of its own: the two scripts and all that they import, found by esbuild. */
export async function projectFiles(): Promise<ProjectFiles> {
  const { metafile } = await build({
    entryPoints: [RUN_SCRIPT, ANSWER_SCRIPT],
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
  const names = [...new Set([...packages, 'tsx'])].sort();
  const manifest = {
    name: 'loop',
    private: true,
    type: 'module',
    scripts: { start: `tsx ${RUN_SCRIPT}` },
    dependencies: Object.fromEntries(names.map((name) => [name, versionOf(name)])),
  };
  return Object.fromEntries([
    ['package.json', `${JSON.stringify(manifest, null, 2)}\n`],
    ...Object.keys(metafile.inputs)
      .sort()
      .map((path) => [path, read(path)]),
  ]);
}
