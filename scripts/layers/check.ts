/** Holds a checkout's imports to the table of layers, and finds circles between its folders. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { cruise, type ICruiseResult, type IModule } from 'dependency-cruiser';
import { LAYERS, RULES } from './table.ts';

const EXEMPT = /\.(test|spec)\.ts$|\/(testing|fixtures|programs)\//;
const ASTRO_CODE = /^---\n(.*?)\n---|<script\b[^>]*(?<!\/)>(.*?)<\/script>/gs;

/** Returns a sentence for each fault. */
export async function layerFaults(root: string): Promise<string[]> {
  const baseDir = mkdtempSync(join(tmpdir(), 'looplab-layers-'));
  try {
    const { output } = await cruise(copySources(root, baseDir), {
      baseDir,
      validate: true,
      ruleSet: { forbidden: RULES },
      tsPreCompilationDeps: true,
      skipAnalysisNotInRules: true,
    });
    const { summary, modules } = output as ICruiseResult;
    return [
      ...summary.violations.map(({ from, to, rule }) => `${from} imports ${to}, but ${rule.name}.`),
      ...circlesIn(modules),
    ].map((fault) => fault.replaceAll('.astro.ts', '.astro'));
  } finally {
    rmSync(baseDir, { recursive: true, force: true });
  }
}

/** dependency-cruiser cannot read Astro, so it is given a copy in which `A.astro.ts` has the code. */
function copySources(root: string, copy: string): string[] {
  const paths = (LAYERS[''] ?? []).flatMap((top) =>
    readdirSync(join(root, top), { recursive: true, encoding: 'utf8' })
      .map((name) => `${top}/${name.replaceAll(sep, '/')}`)
      .filter((path) => /\.(ts|astro)$/.test(path) && !EXEMPT.test(path)),
  );
  return paths.map((path) => {
    const text = readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
    const [name, code] = path.endsWith('.astro')
      ? [`${path}.ts`, [...text.matchAll(ASTRO_CODE)].map(([, a, b]) => a ?? b).join('\n')]
      : [path, text];
    mkdirSync(dirname(join(copy, name)), { recursive: true });
    writeFileSync(join(copy, name), code);
    return name;
  });
}

/**
 * An import joins two parts of the deepest folder that holds both files: two of its subfolders, or
 * one of them and its own files. dependency-cruiser's rule for folders misses a circle that leaves
 * from a folder and comes back into a subfolder of it.
 */
function circlesIn(modules: readonly IModule[]): string[] {
  const imports = new Map<string, Map<string, string>>();
  for (const { source, dependencies } of modules) {
    for (const { resolved } of dependencies.filter(({ followable }) => followable)) {
      const [a, b] = [dirname(source).split('/'), dirname(resolved).split('/')];
      const depth = [...a, ''].findIndex((name, index) => name !== b[index]) + 1;
      const [from, to] = [a.slice(0, depth).join('/'), b.slice(0, depth).join('/')];
      if (from === to) continue;
      imports.set(from, (imports.get(from) ?? new Map()).set(to, `${source} imports ${resolved}`));
    }
  }
  const circles: string[] = [];
  const cleared = new Set<string>();
  const visit = (folder: string, path: readonly string[], steps: readonly string[]): void => {
    const start = path.indexOf(folder);
    if (start >= 0) circles.push(`Folders form a circle:\n  ${steps.slice(start).join('\n  ')}`);
    if (start >= 0 || cleared.has(folder)) return;
    for (const [to, step] of imports.get(folder) ?? [])
      visit(to, [...path, folder], [...steps, step]);
    cleared.add(folder);
  };
  for (const folder of imports.keys()) visit(folder, [], []);
  return circles;
}
