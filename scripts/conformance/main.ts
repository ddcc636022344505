/** Runs an outside suite on the loop, from a folder that holds it, and prints the figures. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { nodeTests } from './node-tests.ts';
import { test262Tests } from './test262.ts';
import type { Verdict } from './verdict.ts';

const SUITES = new Map([
  ['test262', test262Tests],
  ['node', nodeTests],
]);

const [suite = '', folder = '', only = ''] = process.argv.slice(2);
const testsIn = SUITES.get(suite);
if (!testsIn || !folder) refuse('Usage: npm run conformance -- test262|node FOLDER [PART_OF_PATH]');
const tests = existsSync(join(folder, 'test'))
  ? testsIn(folder).filter(({ path }) => path.includes(only))
  : [];
if (tests.length === 0) {
  refuse(`No test matches in ${folder}. Name the root of the suite's checkout, which holds test/.`);
}

const counts: Record<string, Record<Verdict['outcome'], number>> = {};
const total = noTests();
const reasons = new Map<string, number>();
for (const { area, path, judge } of tests) {
  const verdict = judge();
  counts[area] ??= noTests();
  counts[area][verdict.outcome]++;
  total[verdict.outcome]++;
  if (verdict.outcome === 'failed') console.log(`FAILED ${path}: ${verdict.reason}`);
  else if (verdict.outcome !== 'passed') {
    const reason = `${verdict.outcome}: ${verdict.reason}`;
    reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
  }
}
console.log(`Host: Node ${process.versions.node}`);
console.table({ ...counts, All: total });
for (const [reason, count] of reasons) console.log(`${String(count).padStart(4)} ${reason}`);
if (total.failed > 0) process.exitCode = 1;

function noTests(): Record<Verdict['outcome'], number> {
  return { passed: 0, refused: 0, failed: 0, 'left out': 0 };
}

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}
