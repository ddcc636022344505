import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { decodeText, isFolder, MEBIBYTE, readText } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { isSameFile } from '../../common/own-files.ts';
import { columns } from '../../common/terminal-text.ts';
import { bareExercise, isExercise, loadCourse, loadExercise } from '../../course/course.ts';
import { readSetProgram } from '../../course/task-file.ts';
import { type EvidenceOptions, evidenceSource } from '../../evidence/exercise-evidence.ts';
import { answerKey } from '../../marking/answer-key.ts';
import {
  countRuns,
  describeRuntime,
  recordingsIn,
  strippedNotice,
  sumOrders,
  systemName,
} from '../../marking/evidence.ts';
import type { PredictExercise } from '../../marking/exercise.ts';
import { howItWasRead } from '../../marking/how-read.ts';
import type { PredictionMark } from '../../marking/mark.ts';
import { markPrediction } from '../../marking/prediction.ts';
import { note, print, printJson } from '../output.ts';

export interface CheckOptions extends EvidenceOptions {
  readonly exercises?: string;
  readonly json?: boolean;
}

export async function check(
  program: string,
  answerPath: string,
  options: CheckOptions,
): Promise<void> {
  const exercise = exerciseNamed(program, options);
  const answer = answerPath === '-' ? await readInput() : readText(answerPath, MEBIBYTE);
  const { evidence, scope } = await evidenceSource(options, note).evidenceFor(exercise);
  const mark = markPrediction(answer, evidence, scope, exercise);
  const key = answerKey(evidence, scope);
  for (const fault of key.faults) note(`looplab's fault: ${fault}`);
  const stripped = strippedNotice(recordingsIn(evidence, scope));
  if (stripped) note(stripped);
  process.exitCode = mark.verdict === 'correct' ? 0 : 1;

  const runtimes = key.runtimes.map(({ runtime }) => runtime);
  if (options.json) return printJson({ ...mark, runtimes, ...(stripped && { stripped: true }) });
  const orders = sumOrders(recordingsIn(evidence, scope));
  const runs = countRuns(orders, 'plain') + countRuns(orders, 'provoked');
  const basis = `Marked on ${runs} real runs of ${runtimes.map(describeRuntime).join(', ')}.`;
  print([...describeMark(mark), ...(mark.verdict === 'unmarked' ? [] : ['', basis])]);
}

function describeMark(mark: PredictionMark): string[] {
  const { verdict, score, explanation, lesson, bySystem } = mark;
  const reading = howItWasRead(mark);
  return [
    verdict === 'unmarked' ? verdict : `${verdict} (score ${Number(score.toFixed(2))})`,
    '',
    explanation,
    ...(bySystem
      ? [
          '',
          ...columns(
            Object.entries(bySystem).map(([system, alone]) => [
              `On ${systemName(system)} alone:`,
              alone,
            ]),
          ),
        ]
      : []),
    ...(reading ? ['', reading] : []),
    ...(lesson ? ['', `Lesson: /lessons/${lesson}/`] : []),
  ];
}

/** A file is a bare program. A folder is an exercise, and so is an id from the course. */
function exerciseNamed(name: string, options: CheckOptions): PredictExercise {
  const isPath = existsSync(name) || extname(name) !== '' || /[\\/]/.test(name);
  if (isPath && !isFolder(name)) return exerciseOfFile(name, options);
  const { exercises } = loadCourse(isPath ? name : options.exercises);
  const [exercise, another] = isPath ? exercises : exercises.filter(({ id }) => id === name);
  if (another)
    throw new InputError(`${name} holds several exercises. Name one, or use "looplab grade".`);
  if (exercise === undefined) {
    throw new InputError(
      `There is no file or exercise named ${name}. "looplab list" shows the exercises.`,
    );
  }
  if (exercise.kind === 'predict') return exercise;
  throw new InputError(
    `${name} is a ${exercise.kind} exercise, not a prediction. Mark it with "looplab grade".`,
  );
}

/** An exercise's own program is marked on that exercise's Node, unless another is named. */
function exerciseOfFile(path: string, { nodePath }: CheckOptions): PredictExercise {
  const bare = bareExercise(path, readSetProgram(path));
  const own =
    nodePath === undefined && isExercise(bare.folder) ? loadExercise(bare.folder) : undefined;
  return own?.kind === 'predict' && isSameFile(own.programPath, path) ? own : bare;
}

async function readInput(): Promise<string> {
  if (process.stdin.isTTY)
    note(`Type your answer, then ${process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D'}.`);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > MEBIBYTE)
      throw new InputError(
        'The answer is larger than the limit of 1 MiB. Give only the printed lines.',
      );
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), 'The answer');
}
