import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readProgram, type SetProgram } from './program-file.ts';

export const TASK_NAME = 'task.yaml';

/** A task keeps its programs beside its file, or one folder down. */
export function taskFolderOf(programPath: string): string | undefined {
  const own = dirname(resolve(programPath));
  return [own, dirname(own)].find((folder) => existsSync(join(folder, TASK_NAME)));
}

/** As `readSetProgram`, for commands that start too often to load the readers of tasks in vain. */
export async function openProgram(path: string): Promise<SetProgram> {
  if (taskFolderOf(path) === undefined) return readProgram(path);
  return (await import('./task-file.ts')).readSetProgram(path);
}
