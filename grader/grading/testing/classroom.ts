import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { packageRoot } from '../../../library/package-root.ts';
import { runCli, scratchFolder } from '../../cli/testing/run-cli.ts';

/** `ticks` prints tick, promise; `words` prints a, b, a b. */
export const COURSE = fileURLToPath(new URL('../fixtures/course', import.meta.url));

export const TABLE = `student,ticks,words
s001,"tick, promise","a, b, a b"
s002,"promise, tick","a, b, a b"
s003,,
`;

/** A scratch folder in which to run commands. The tests share one cache of real runs. */
export function classroom(files: Record<string, string | Uint8Array> = { 't.csv': TABLE }) {
  const cwd = scratchFolder(files);
  const env = { LOOPLAB_CACHE: join(packageRoot, '.cache', 'looplab') };
  const run = (...args: string[]) => runCli(args, { cwd, env });
  const grade = (...args: string[]) => run('grade', '--exercises', COURSE, ...args);
  const text = (path: string) => readFileSync(join(cwd, path), 'utf8');
  return { cwd, run, grade, text, rows: (path: string) => parse(text(path), { bom: true }) };
}

export function scores(result: { json(): { students: { id: string; score: number }[] } }) {
  return Object.fromEntries(result.json().students.map(({ id, score }) => [id, score]));
}
