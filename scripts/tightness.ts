// Asks whether the loop lists orders that Node cannot print: tries to provoke, on real Node, every
// listed order of cost 20 or less of generated racing programs.
// npm run tightness -- [--programs 200] [--from 0] [--attempts 30] [--node-path BINARY]
import { parseArgs } from 'node:util';
import fc, { type Arbitrary } from 'fast-check';
import { profileNameOf } from '../grader/marking/evidence.ts';
import { outputKey } from '../grader/marking/lines.ts';
import { profileNamed } from '../grader/runs/model.ts';
import { ProgramRunner } from '../grader/runs/program-runner.ts';
import { Provoker } from '../grader/runs/provoker.ts';
import { findNode } from '../grader/runs/real-node.ts';
import { FRAGILE_COST, findOrders, type Program } from '../library/index.ts';

/** `§` becomes a callback's body. */
const CALLS = [
  ...[0, 0, 1, 2, 5, 10].map((delay) => `setTimeout(() => { § }, ${delay});`),
  'setImmediate(() => { § });',
  'setImmediate(() => { § });',
  'fs.stat(__filename, () => { § });',
  'fs.readFile(__filename, () => { § });',
  'fs.promises.stat(__filename).then(() => { § });',
  "crypto.pbkdf2('a', 'b', 1, 8, 'sha256', () => { § });",
  'process.nextTick(() => { § });',
  '{ let n = 0; const id = setInterval(() => { console.log("round"); if (++n === 2) { clearInterval(id); § } }, 3); }',
];

/** Three or four calls, each made by the script or by the callback of an earlier one. */
const programs: Arbitrary<Program> = fc
  .array(fc.tuple(fc.constantFrom(...CALLS), fc.nat(4)), { minLength: 3, maxLength: 4 })
  .map((calls) => {
    const parentOf = (index: number, pick: number): number => (pick < index ? pick : -1);
    const madeBy = (parent: number): string[] =>
      calls.flatMap(([call, pick], index) =>
        parentOf(index, pick) === parent
          ? call.replace('§', [`console.log('${'abcd'[index]}');`, ...madeBy(index)].join(' '))
          : [],
      );
    const prelude = "const fs = require('fs'), crypto = require('crypto');";
    return { filename: 'racing.cjs', source: [prelude, ...madeBy(-1)].join('\n') };
  });

const { values } = parseArgs({
  options: {
    programs: { type: 'string', default: '200' },
    from: { type: 'string', default: '0' },
    attempts: { type: 'string', default: '30' },
    'node-path': { type: 'string' },
  },
});
const node = await findNode(values['node-path']);
const profile = profileNamed(profileNameOf(node.runtime));
const totals = { programs: 0, listed: 0, shown: 0, forbidden: 0, runs: 0 };

for (let seed = Number(values.from); totals.programs < Number(values.programs); seed++) {
  const [program] = fc.sample(programs, { seed, numRuns: 1, unbiased: true }) as [Program];
  const search = findOrders(program, { profile });
  const targets = search.orders.filter(({ cost }) => cost <= FRAGILE_COST);
  if (targets.length < 2) continue;
  const provoker = new Provoker(
    new ProgramRunner({ program, path: program.filename, node }),
    targets,
    [],
  );
  const runs = await provoker.chase(Number(values.attempts));
  const seen = new Set(runs.map(({ lines }) => outputKey(lines)));
  const missed = targets.filter(({ lines }) => !seen.has(outputKey(lines)));
  for (const { lines } of search.orders) seen.delete(outputKey(lines));
  const forbidden = search.complete ? [...seen] : [];

  totals.programs++;
  totals.listed += targets.length;
  totals.shown += targets.length - missed.length;
  totals.forbidden += forbidden.length;
  totals.runs += runs.length;
  if (missed.length + forbidden.length === 0) continue;
  console.log(`\nSeed ${seed}, ${targets.length} orders\n${program.source}`);
  for (const { lines, cost, when } of missed)
    console.log(`  not shown: ${lines.join(' ')} (cost ${cost}: ${when})`);
  for (const key of forbidden) console.log(`  NOT LISTED: ${key.replaceAll('\n', ' ')}`);
}

const share = ((100 * totals.shown) / totals.listed).toFixed(1);
console.log(
  `\nNode ${node.runtime.node}: ${totals.shown} of ${totals.listed} listed orders (${share}%) of ${totals.programs} programs shown in ${totals.runs} runs; ${totals.forbidden} printed that were not listed.`,
);
if (totals.forbidden > 0) process.exitCode = 1;
