/** Compares generated programs on the loop and on real Node, and shrinks each that differs. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import type { Program } from '../loop/core/program.ts';
import {
  type Agreement,
  type Comparison,
  compare,
  describePrinted,
  profileOf,
  runOnNode,
} from '../loop/differential/testing/compare.ts';
import { programFor, programs } from '../loop/differential/testing/generator.ts';

const FOLDER = join('.cache', 'sweep');
const SHRINKING_MS = 20_000;

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    'node-path': { type: 'string', multiple: true, default: [process.execPath] },
    'no-shrink': { type: 'boolean', default: false },
  },
});
const [first, count] = [Number(values.seed), Number(values.count)];
if (!Number.isInteger(first) || !Number.isInteger(count) || count < 1) {
  console.error('--seed and --count take whole numbers, as in: npm run sweep -- --count 10000');
  process.exit(2);
}
const nodes = values['node-path'].map((path) => ({ path, profile: profileOf(path) }));
const tally: Record<Agreement, number> = { same: 0, listed: 0, undecided: 0, differs: 0 };

for (let seed = first; seed < first + count; seed++) {
  const { path, profile } = nodes[Math.abs(seed) % nodes.length] as (typeof nodes)[number];
  const judge = (program: Program): Comparison =>
    compare(program, runOnNode(path, program), profile);
  const program = programFor(seed);
  const comparison = judge(program);
  tally[comparison.agreement]++;
  if (comparison.agreement === 'differs') {
    const [smallest, { real, simulated }] = shrink(seed, judge, [program, comparison]);
    const file = join(FOLDER, `node${profile.major}-${seed}-${smallest.filename}`);
    const results = `// real: ${describePrinted(real)}\n// loop: ${describePrinted(simulated)}\n`;
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(file, smallest.source + results);
    console.log(`Differs: ${file}`);
    process.exitCode = 1;
  }
  const done = seed - first + 1;
  if (done % 100 === 0 || done === count) console.log(`${done} programs: ${JSON.stringify(tally)}`);
}

/** A difference that needs a race may not come again; then the case stays as it was found. */
function shrink(
  seed: number,
  judge: (program: Program) => Comparison,
  found: [Program, Comparison],
): [Program, Comparison] {
  let smallest = found;
  if (values['no-shrink']) return smallest;
  const agrees = fc.property(programs, (program) => {
    const comparison = judge(program);
    if (comparison.agreement === 'differs') smallest = [program, comparison];
    return comparison.agreement !== 'differs';
  });
  fc.check(agrees, { seed, numRuns: 1, unbiased: true, interruptAfterTimeLimit: SHRINKING_MS });
  return smallest;
}
