import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { withFile, writeWhole } from '../../common/files.ts';
import { type Page, question } from './pages.ts';

const INTRODUCTION = `# looplab exercises

Run \`looplab watch\` in this folder. It shows the next exercise, and marks a file whenever you save
it. To hand your work in, name the folder after your student id and send it as it is.`;

/** Writes the files that are not there yet, and returns how many answer files those were. */
export function createWorkbook(folder: string, pages: readonly Page[]): number {
  const create = (name: string, content: string): boolean => {
    const path = join(folder, name);
    if (withFile('write', path, () => lstatSync(path, { throwIfNoEntry: false }))) return false;
    writeWhole(path, content);
    return true;
  };
  create('README.md', `${[INTRODUCTION, ...pages.map(question)].join('\n\n')}\n`);
  return pages.filter(({ file, starter }) => create(file, starter)).length;
}
