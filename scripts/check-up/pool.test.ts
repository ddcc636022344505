import { expect, test } from 'vitest';
import { MODELS, PUZZLES, puzzleNamed } from '../../grader/check-up/pool.ts';
import { POOL_VERSION } from '../../grader/check-up/pool-format.ts';
import { readJson } from '../../grader/common/files.ts';
import { majorOf } from '../../grader/marking/evidence.ts';
import { ProgramRunner } from '../../grader/runs/program-runner.ts';
import { findNode } from '../../grader/runs/real-node.ts';
import { checkUpPrograms, POOL_PATH } from './pool-file.ts';
import { predict } from './predict.ts';

const ADVICE = 'Run: npm run record-check-up';
/** A busy machine can stall a run into another order, but not every time. */
const MOST_RUNS = 20;
const programs = checkUpPrograms();

test('the pool has the current version, and every program', () => {
  expect(readJson(POOL_PATH).version).toBe(POOL_VERSION);
  expect(PUZZLES.map(({ filename }) => filename)).toEqual(
    programs.map(({ program }) => program.filename),
  );
});

test('the pool holds what the loop and the wrong models now print', () => {
  for (const { program } of programs) {
    const { runs: _, ...stored } = puzzleNamed(program.filename);
    expect(predict(program), ADVICE).toEqual({ models: MODELS, puzzle: stored });
  }
});

test('Node 20, 22, 24 and 26 printed each right answer and no other, but for readFile on 26', () => {
  for (const { filename, source, right, runs } of PUZZLES) {
    expect(runs.map(({ runtime }) => majorOf(runtime))).toEqual([20, 22, 24, 26]);
    for (const { runtime, counts } of runs) {
      if (majorOf(runtime) === 26 && source.includes('readFile')) continue;
      expect(Object.keys(counts).sort(), `${filename} on ${runtime.node}`).toEqual(right);
    }
  }
});

test('the Node in use prints what was recorded for its version', async () => {
  const node = await findNode();
  for (const { path, program } of programs) {
    const { runs } = puzzleNamed(program.filename);
    const nearest = runs.findLast(({ runtime }) => majorOf(runtime) <= majorOf(node.runtime));
    const recorded = Object.keys(nearest.counts);
    const runner = new ProgramRunner({ program, path, node });
    let printed: string;
    for (let run = 0; run < MOST_RUNS && !recorded.includes(printed); run++)
      printed = (await runner.run()).lines.join(' ');
    expect(recorded, program.filename).toContain(printed);
  }
});
