import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText, writeWhole } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import { generatePuzzles, type PuzzleSetRequest } from '../puzzles/generate.ts';

/** Writes puzzles as bare programs, which makes the folder a course. */
export function writePuzzles(request: PuzzleSetRequest, folder: string, force = false) {
  const puzzles = generatePuzzles(request).map(({ id, topic, difficulty, program }) => {
    return { id, topic, difficulty, path: join(folder, program.filename), program };
  });
  const clash = puzzles.find(
    ({ path, program }) => !force && existsSync(path) && readText(path) !== program.source,
  );
  if (clash) {
    throw new InputError(
      `${clash.path} holds another program, so nothing was written. Choose another folder, or add --force.`,
    );
  }
  for (const { path, program } of puzzles) writeWhole(path, program.source);
  return puzzles.map(({ program: _, ...rest }) => rest);
}
