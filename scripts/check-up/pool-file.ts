import { join } from 'node:path';
import type { PuzzlePool } from '../../grader/check-up/pool-format.ts';
import { namesIn, writeWhole } from '../../grader/common/files.ts';
import { readSetProgram } from '../../grader/course/task-file.ts';
import { packageRoot } from '../../library/package-root.ts';

const FOLDER = join(packageRoot, 'grader', 'check-up');
export const POOL_PATH = join(FOLDER, 'pool.json');

export function checkUpPrograms() {
  return namesIn(join(FOLDER, 'programs'))
    .map((name) => join(FOLDER, 'programs', name))
    .map((path) => ({ path, program: readSetProgram(path) }));
}

/** One line for each puzzle, so that a diff shows which has changed. */
export function writePool({ version, models, puzzles }: PuzzlePool): void {
  const lines = puzzles.map((puzzle) => JSON.stringify(puzzle)).join(',\n');
  const head = `"version": ${version},\n"models": ${JSON.stringify(models)}`;
  writeWhole(POOL_PATH, `{\n${head},\n"puzzles": [\n${lines}\n]\n}\n`);
}
