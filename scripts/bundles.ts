import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build } from 'esbuild';
import { classicScript } from '../site/config/classic-script.ts';
import { generateLibraries } from './libraries/generate.ts';
import { buildPlayer } from './player-bundle.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const common: BuildOptions = { absWorkingDir: root, bundle: true, target: 'es2023' };

/** What a host evaluates inside each fresh realm: the whole loop, and the box's marker. */
const REALM_SCRIPTS = [
  { entry: 'loop/index.ts', file: 'engine.js', globalName: 'looplabEngine' },
  { entry: 'grader/box/job-realm.ts', file: 'job-realm.js', globalName: 'jobRealm' },
];

const forNode: BuildOptions = {
  ...common,
  entryPoints: {
    index: 'library/index.ts',
    looplab: 'grader/cli/main.ts',
    'search-thread': 'grader/runs/search/search-thread.ts',
  },
  outdir: 'dist',
  platform: 'node',
  format: 'esm',
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  // Bundled CommonJS libraries load Node's own modules with `require`.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

const jobProcess: BuildOptions = {
  ...common,
  entryPoints: ['grader/box/job-process.ts'],
  outfile: 'dist/job-process.cjs',
  platform: 'node',
};

/** Loaded into every real Node that is provoked, the oldest included. */
const preload: BuildOptions = {
  ...common,
  entryPoints: ['grader/runs/preload/main.ts'],
  outfile: 'dist/preload.cjs',
  platform: 'node',
  target: 'node10',
  external: ['internal/*'],
};

/** Loaded only for a program that imports other files. */
const projectReader: BuildOptions = {
  ...common,
  entryPoints: ['library/project/tools.ts'],
  outfile: 'dist/project.cjs',
  platform: 'node',
};

const tracePreload: BuildOptions = {
  ...preload,
  entryPoints: ['grader/runs/trace/preload/main.ts'],
  outfile: 'dist/trace-preload.cjs',
  target: 'node20',
};

/** Returns the paths of all that went into the bundles. */
export async function buildPackage(): Promise<string[]> {
  const libraries = await generateLibraries(root);
  const bundles = [forNode, jobProcess, projectReader, preload, tracePreload];
  const results = await Promise.all(bundles.map((bundle) => build({ ...bundle, metafile: true })));
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  for (const { entry, file, globalName } of REALM_SCRIPTS) {
    const script = await classicScript(entry, { absWorkingDir: root, globalName });
    writeFileSync(join(root, 'dist', file), script.text);
    inputs.push(...script.inputs);
  }
  return [...libraries, ...inputs, ...(await buildPlayer(root))];
}
