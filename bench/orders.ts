/** `looplab orders`, start-up and all, against 20 real runs of the same program, one after another. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packageRoot } from '../library/package-root.ts';
import type { OrderSearch } from '../loop/core/orders.ts';
import { type Figure, fastest, report, runNode } from './measure.ts';

const REAL_RUNS = 20;
const CLI = join(packageRoot, 'dist', 'looplab.js');

function programsIn(folder: string, pattern: RegExp): string[] {
  const names = readdirSync(join(packageRoot, folder)).filter((name) => pattern.test(name));
  return names.map((name) => join(packageRoot, folder, name));
}

async function measure(path: string): Promise<Figure & { readonly complete: boolean }> {
  let output = '';
  const ours = await fastest(2, () => {
    output = runNode([CLI, 'orders', path, '--json']);
  });
  const peer = await fastest(1, () => {
    for (let run = 0; run < REAL_RUNS; run++) runNode([path]);
  });
  const { complete, orders }: OrderSearch = JSON.parse(output);
  return { name: `${basename(path)}, ${orders.length} orders`, ours, peer, atMost: 1, complete };
}

const figures = [];
for (const path of programsIn('bench/programs', /\.cjs$/)) report(await measure(path));
for (const path of programsIn('loop/corpus/programs', /^(core|promise|error|esm)-.*js$/)) {
  figures.push(await measure(path));
}
const complete = figures.filter((figure) => figure.complete);
const worst = complete.reduce((a, b) => (b.ours / b.peer > a.ours / a.peer ? b : a));
report({ ...worst, name: `worst of ${complete.length} in the corpus: ${worst.name}` });
for (const { name } of figures.filter((figure) => !figure.complete)) {
  console.log(`incomplete: ${name}`);
}
