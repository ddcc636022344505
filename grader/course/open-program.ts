import { existsSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { isFolder } from '../common/files.ts';
import { readProgram, type SetProgram } from './program-file.ts';

/** A path has an extension or a slash, or exists. Anything else is an exercise's id. */
export const isPath = (name: string): boolean =>
  existsSync(name) || extname(name) !== '' || /[\\/]/.test(name);

/** Reads the program that the user named. The readers of exercises are loaded only if need be. */
export async function openProgram(
  name: string,
  course?: string,
): Promise<{ path: string; program: SetProgram }> {
  const isFile = isPath(name) && !isFolder(name);
  if (isFile && taskFolderOf(name) === undefined)
    return { path: name, program: readProgram(name, process.cwd()) };
  const { programNamed } = await import('./named-exercise.ts');
  return programNamed(name, course);
}

export const TASK_NAME = 'task.yaml';

/** A task keeps its programs beside its file, or one folder down. */
export function taskFolderOf(programPath: string): string | undefined {
  const own = dirname(resolve(programPath));
  return [own, dirname(own)].find((folder) => existsSync(join(folder, TASK_NAME)));
}
