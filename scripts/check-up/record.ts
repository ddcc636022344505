/**
 * Brings the check-up's pool up to date: `npm run record-check-up -- NODE...`. The loop's part is
 * made afresh, and each Node that is named runs the programs that it has not run yet.
 */
import { existsSync } from 'node:fs';
import { POOL_VERSION, type PuzzlePool, type Runs } from '../../grader/check-up/pool-format.ts';
import { readJson } from '../../grader/common/files.ts';
import { makeRecording } from '../../grader/evidence/recording.ts';
import { describeRuntime, profileNameOf } from '../../grader/marking/evidence.ts';
import { ProgramRunner, type RunSubject } from '../../grader/runs/program-runner.ts';
import { findNode } from '../../grader/runs/real-node.ts';
import { findOrders, profileFor } from '../../loop/index.ts';
import { checkUpPrograms, POOL_PATH, writePool } from './pool-file.ts';
import { predict } from './predict.ts';

async function runsOf(subject: RunSubject): Promise<Runs> {
  const { major, platform, uv } = profileNameOf(subject.node.runtime);
  const search = findOrders(subject.program, { profile: profileFor(major, platform, uv) });
  const { runtime, orders } = await makeRecording(new ProgramRunner(subject), search);
  const counts: Record<string, number> = {};
  for (const { lines, plain, provoked } of orders)
    counts[lines.join(' ')] = (counts[lines.join(' ')] ?? 0) + plain + provoked;
  return { runtime, counts };
}

const nodes = await Promise.all(process.argv.slice(2).map(findNode));
const earlier = existsSync(POOL_PATH) ? (readJson(POOL_PATH) as PuzzlePool).puzzles : [];
let pool: PuzzlePool = { version: POOL_VERSION, models: [], puzzles: [] };
for (const { path, program } of checkUpPrograms()) {
  const { models, puzzle } = predict(program);
  const stored = earlier.find(({ filename }) => filename === puzzle.filename);
  if (stored && stored.source !== puzzle.source)
    throw new Error(
      `${path} has changed, and learners' answers are stored by its name. Rename it.`,
    );
  const runs = [...(stored?.runs ?? [])];
  for (const node of nodes) {
    const name = describeRuntime(node.runtime);
    if (runs.some(({ runtime }) => describeRuntime(runtime) === name)) continue;
    runs.push(await runsOf({ program, path, node }));
    console.log(`${puzzle.filename}: ${name}`);
  }
  pool = { ...pool, models, puzzles: [...pool.puzzles, { ...puzzle, runs }] };
  // Real runs are slow to make, so an interruption must not lose them.
  const notYet = earlier.filter(({ filename }) => filename > puzzle.filename);
  writePool({ ...pool, puzzles: [...pool.puzzles, ...notYet] });
}
writePool(pool);
