/** A large class against bare Node starts, and how the time grows with the class. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { generatePuzzles } from '../grader/puzzles/generate.ts';
import { Random } from '../grader/puzzles/random.ts';
import { toCsv } from '../grader/reports/csv.ts';
import { packageRoot } from '../library/package-root.ts';
import { fastest, report, runNode } from './measure.ts';

const CLI = join(packageRoot, 'dist', 'looplab.js');
const ROUNDS = 3;
const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS/1024))';

let runs = 0;
const scratch = mkdtempSync(join(tmpdir(), 'looplab-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const course = join(scratch, 'course');
mkdirSync(course);
const exercises = generatePuzzles({ seed: 'bench', count: 40 }).map(({ id, program }) => {
  const path = join(course, program.filename);
  writeFileSync(path, program.source);
  return { id, lines: runNode([path]).trimEnd().split('\n') };
});
runNode([CLI, 'record', course]);

/** Every third answer has one line out of place, at random, so wrong answers seldom repeat. */
function classOf(size: number): { student: string; answers: string[] }[] {
  const random = new Random('class');
  return Array.from({ length: size }, (_, row) => ({
    student: `s${row + 1}`,
    answers: exercises.map(({ lines }, column) => {
      if ((row + column) % 3 > 0) return lines.join('\n');
      const [from = 0, to = 0] = random.shuffled([...lines.keys()]);
      return lines
        .toSpliced(from, 1)
        .toSpliced(to, 0, lines[from] ?? '')
        .join('\n');
    }),
  }));
}

function asTable(size: number): string {
  const path = join(scratch, `${size}.csv`);
  const rows = classOf(size).map(({ student, answers }) => [student, ...answers]);
  writeFileSync(path, toCsv([['student', ...exercises.map(({ id }) => id)], ...rows]));
  return path;
}

function filesOf(size: number): [path: string, text: string][] {
  return classOf(size).flatMap(({ student, answers }) =>
    answers.map((text, column): [string, string] => [
      `${student}/${exercises[column]?.id}.txt`,
      text,
    ]),
  );
}

function asFolders(size: number): string {
  const folder = join(scratch, 'class');
  for (const [path, text] of filesOf(size)) {
    mkdirSync(join(folder, path, '..'), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

function asZip(size: number): string {
  const path = join(scratch, 'class.zip');
  writeFileSync(
    path,
    zipSync(Object.fromEntries(filesOf(size).map(([name, text]) => [name, strToU8(text)]))),
  );
  return path;
}

/** The whole command, saving its record as it does by default. */
function grade(
  input: string,
  size: number,
  nodeFlags: string[] = [],
  place = ['--record', join(scratch, `${++runs}.json`)],
): string {
  const options = ['--exercises', course, '--format', 'csv', ...place];
  const printed = runNode([...nodeFlags, CLI, 'grade', input, ...options]);
  if (printed.split(',submitted').length !== size + 1) throw new Error(`${input} was not graded.`);
  return printed;
}

const starts = await fastest(ROUNDS, () => {
  for (let start = 0; start < 50; start++) runNode(['-e', '0']);
});
const times: number[] = [];
for (const [form, write] of Object.entries({ table: asTable, folders: asFolders, zip: asZip })) {
  const input = write(1000);
  const ours = await fastest(ROUNDS, () => grade(input, 1000));
  report({
    name: `1,000 students × 40, ${form} / 50 bare Node starts`,
    ours,
    peer: starts,
    atMost: 1,
  });
  times.push(ours);
}

const large = asTable(10_000);
report({
  name: '10,000 students, table / 1,000',
  ours: await fastest(2, () => grade(large, 10_000)),
  peer: times[0] ?? 0,
  atMost: 12,
});
reportMemory('10,000 students', large, 10_000);
const [huge, results] = [asTable(30_000), ['--out', join(scratch, 'results')]];
reportMemory('30,000 students, with --out', huge, 30_000, results);
reportMemory('30,000 students, into the same folder again', huge, 30_000, results);

function reportMemory(name: string, input: string, size: number, place?: string[]): void {
  const printed = grade(input, size, ['--import', PRINT_PEAK_MEMORY], place);
  const ours = Number(printed.trimEnd().split('\n').at(-1));
  report({ name: `${name}, peak memory / 1 GB`, ours, peer: 1000, atMost: 1, unit: 'MB' });
}
