/** Runs each benchmark in this folder in a process of its own, or only those that are named. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { buildPackage } from '../scripts/bundles.ts';

const SHARED = ['run', 'measure'];
const named = process.argv.slice(2);
const areas = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length))
  .filter((area) => !SHARED.includes(area) && (named.length === 0 || named.includes(area)));

await buildPackage();
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const area of areas) {
  console.log(`\n${area}`);
  const file = fileURLToPath(new URL(`${area}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
