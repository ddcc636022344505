/**
 * Proves the harnesses of the built-in course: each mutant of each solution must fail, or be listed
 * in equivalent-mutants.yaml with the reason why it is as right as the solution. Name exercises to
 * mutate only those.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInContext } from 'node:vm';
import { Instrumenter } from '@stryker-mutator/instrumenter';
import { parse } from 'yaml';
import * as z from 'zod';
import { loadCourse } from '../grader/course/course.ts';
import { loadSolution } from '../grader/course/task-file.ts';
import { loadTask } from '../grader/evidence/load-task.ts';
import type { RunJob } from '../grader/marking/code/job.ts';
import { markTask } from '../grader/marking/code/mark.ts';
import { answerExtension } from '../grader/marking/code/task.ts';
import { newContext } from '../library/context.ts';
import { packageRoot } from '../library/package-root.ts';

interface Mutant {
  readonly text: string;
  /** The first line that it changes, as it then reads. */
  readonly label: string;
}

const LIST = 'scripts/equivalent-mutants.yaml';
const read = (path: string): string => readFileSync(join(packageRoot, path), 'utf8');
const equivalents = z
  .array(z.object({ why: z.string(), mutants: z.array(z.string()) }))
  .parse(parse(read(LIST)));
const listed = new Set(equivalents.flatMap(({ mutants }) => mutants));

/** Our own solutions need no box, and one realm for all is ten times as quick. */
const realm = runInContext(
  `(() => {${read('dist/job-realm.js')}\nreturn jobRealm;})()`,
  newContext(),
);
const run: RunJob = async (job) => JSON.parse(realm.run(JSON.stringify(job)));

type Logger = ConstructorParameters<typeof Instrumenter>[0];
const silent = new Proxy({}, { get: () => () => false }) as Logger;

async function mutantsOf(source: string, name: string): Promise<Mutant[]> {
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const file = { name, content: source, mutate: true };
  const { mutants } = await new Instrumenter(silent).instrument([file], options);
  const lines = source.split('\n');
  return mutants.map(({ location: { start, end }, replacement }) => {
    const before = lines[start.line]?.slice(0, start.column);
    const after = lines[end.line]?.slice(end.column);
    // Brackets keep an operator that was swapped from binding to its neighbours.
    const isLogical = /\?\?|&&|\|\|/.test(replacement) && !replacement.includes(';');
    const changed = `${before}${isLogical ? `(${replacement})` : replacement}${after}`;
    const text = lines.toSpliced(start.line, end.line - start.line + 1, changed).join('\n');
    return { text, label: changed.trim().replace(/\s+/g, ' ') };
  });
}

const only = process.argv.slice(2);
const totals = { mutants: 0, failed: 0, equivalent: 0, unexplained: 0 };
const unused = new Set(listed);
for (const { id, kind, folder } of loadCourse().exercises) {
  if ((kind !== 'fix' && kind !== 'build') || (only.length > 0 && !only.includes(id))) continue;
  const task = loadTask(folder, kind);
  for (const { text, label } of await mutantsOf(
    loadSolution(folder),
    `${id}${answerExtension(task)}`,
  )) {
    const { verdict, failure } = await markTask(task, text, run);
    const isListed = verdict === 'correct' && listed.has(label);
    const outcome = failure ? 'failed' : isListed ? 'equivalent' : 'unexplained';
    totals.mutants++;
    totals[outcome]++;
    if (isListed) unused.delete(label);
    if (outcome === 'unexplained') console.log(`${id}: ${verdict}: ${label}`);
  }
}
if (only.length === 0) for (const label of unused) console.log(`No longer survives: ${label}`);
console.log(totals);
if (totals.unexplained > 0) {
  console.log(`Add a case that each of those fails, or say in ${LIST} why it is right.`);
  process.exitCode = 1;
}
