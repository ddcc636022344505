import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

/** Text by path, as it is mounted. */
export type ProjectFiles = Record<string, string>;

const SCRIPTS = ['run.ts', 'answer.ts'];
const read = (path: string): string => readFileSync(path, 'utf8');
const versionOf = (name: string): string =>
  JSON.parse(read(`node_modules/${name}/package.json`)).version;

/** The loop's source as a project of its own: whatever `loop/index.ts` imports, found by esbuild. */
export async function projectFiles(): Promise<ProjectFiles> {
  const { metafile } = await build({
    entryPoints: ['loop/index.ts'],
    bundle: true,
    packages: 'external',
    format: 'esm',
    write: false,
    metafile: true,
  });
  const packages = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .flatMap(({ path }) => /^(@[^/]+\/)?\w[^/]*/.exec(path)?.slice(0, 1) ?? [])
    .filter((name) => name !== 'loop');
  const dependencies = [...new Set([...packages, 'tsx'])]
    .sort()
    .map((name) => [name, versionOf(name)]);
  const manifest = {
    name: 'loop',
    private: true,
    type: 'module',
    dependencies: Object.fromEntries(dependencies),
  };

  return Object.fromEntries([
    ['package.json', `${JSON.stringify(manifest, null, 2)}\n`],
    // In the project `bin/` lies beside `loop/`.
    ...SCRIPTS.map((name) => [
      `bin/${name}`,
      read(`site/webcontainer/project/${name}`).replaceAll('../../../', '../'),
    ]),
    ...Object.keys(metafile.inputs)
      .sort()
      .map((path) => [path, read(path)]),
  ]);
}
