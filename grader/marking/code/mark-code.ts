import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { Random } from '../../puzzles/random.ts';
import { assembleOpen } from './assemble.ts';
import { explainFailure, lineAtFault } from './explain-failure.ts';
import {
  type BoxCase,
  type CaseRun,
  type CaseRuns,
  type CodeJob,
  type CodeResult,
  checksumOf,
  GLANCE,
  LONG_SEARCH,
  type RunJob,
  runWithRetry,
} from './job.ts';
import type { Case, CodeTask } from './task.ts';
import { type FailedCase, lostBox, type TaskMark, unmarked, wrong } from './task-mark.ts';
import { unseenPrograms, withWords } from './vary.ts';

interface Judged extends CaseRuns {
  readonly trial: Case;
  readonly breaking?: CaseRun;
  /** A run that came to something which the loop does not model. */
  readonly unmodelled?: CaseRun;
}

export async function markCode(task: CodeTask, answer: string, run: RunJob): Promise<TaskMark> {
  const random = new Random(bytesToHex(sha256(utf8ToBytes(answer))));
  const known = task.cases.map((template) => withWords(template, random));
  const controls = task.unseen ? unseenPrograms(task.unseen, random) : [];
  const { harness, settings } = task;
  const trials = known.map(trialOf);
  const job: CodeJob = {
    kind: 'code',
    answer,
    harness,
    project: task.starter.project,
    settings,
    trials,
    controls,
    effort: GLANCE,
  };
  const result = await runWithRetry(run, job);
  if ('lost' in result) return lostBox(result);
  if ('failed' in result) return wrong(result.failed);

  const unseen = controls.map(
    ({ source }, index): Case => ({
      name: `runs new program ${index + 1} as the course's loop does`,
      program: source,
      expect: result.controls[index] ?? [],
    }),
  );
  const all = [...known, ...unseen];
  const judged = result.trials.map((found, index) => judge(all[index] as Case, found));
  for (const [index, { trial, incomplete }] of judged.entries()) {
    if (!incomplete || judged.some(({ breaking }) => breaking)) continue;
    const longer = { ...job, trials: [trialOf(trial)], controls: [], effort: LONG_SEARCH };
    const again = await runWithRetry(run, longer);
    if ('lost' in again) return lostBox(again);
    if ('failed' in again) return wrong(again.failed);
    judged[index] = judge(trial, again.trials[0] as CaseRuns);
    if (judged[index].incomplete) break;
  }
  return markFrom(task, answer, result, judged);
}

function trialOf({ input, files, program, search, expect }: Case): BoxCase {
  return { input, files, program, search, checksum: checksumOf(expect) };
}

function judge(trial: Case, found: CaseRuns): Judged {
  const isUnmodelled = ({ ending }: CaseRun): boolean => ending?.stop?.kind === 'unmodelled';
  const breaks = (outcome: CaseRun): boolean => {
    const { reports, ending } = outcome;
    // What was reported before the loop gave up can be wrong already.
    if (reports.some(({ text }, index) => text !== trial.expect[index])) return true;
    return !isUnmodelled(outcome) && (ending !== undefined || reports.length < trial.expect.length);
  };
  const { outcomes } = found;
  return {
    ...found,
    trial,
    breaking: outcomes.find(breaks),
    unmodelled: outcomes.find(isUnmodelled),
  };
}

function markFrom(task: CodeTask, answer: string, result: CodeResult, judged: Judged[]): TaskMark {
  const cases = judged
    .filter(({ breaking, incomplete, unmodelled }) => breaking ?? !(incomplete ?? unmodelled))
    .map(({ trial, breaking }) => ({ name: trial.name, passed: !breaking }));

  const failed = judged.find(({ breaking }) => breaking);
  if (failed?.breaking) {
    const { trial, breaking } = failed;
    const { reports, ending, steps, settings, schedule } = breaking;
    const program = assembleOpen(
      result.script,
      { harness: task.harness, project: task.starter.project },
      result.loading,
      trial,
    );
    const failure: FailedCase = {
      case: trial.name,
      expected: trial.expect,
      printed: [...reports, ...(ending ? [ending] : [])].map(({ text }) => text),
      line: lineAtFault(trial, breaking),
      steps,
      replay: { program, settings, schedule },
    };
    return wrong(explainFailure(trial, breaking, answer), { cases, failure });
  }

  const ending = judged.find(({ unmodelled }) => unmodelled)?.unmodelled?.ending;
  if (ending) {
    const where = ending.line ? ` on line ${ending.line}` : '';
    const cause = `it uses ${ending.stop?.api}${where}, which looplab's loop does not model`;
    return unmarked(cause, 'The exercise can be solved without it.', cases);
  }
  const open = judged.find(({ incomplete }) => incomplete);
  if (open) {
    const cause = `no wrong order turned up in the case "${open.trial.name}", but not all could be tried: ${open.incomplete}`;
    return unmarked(cause, 'Fewer timers and file calls at once leave fewer orders to try.', cases);
  }
  const explanation = `${cases.length === 1 ? 'The case passes' : `All ${cases.length} cases pass`}${extentOf(task, judged)}`;
  return { verdict: 'correct', score: 1, cases, explanation };
}

function extentOf(task: CodeTask, judged: readonly Judged[]): string {
  const searched = judged.filter(({ trial }) => trial.search !== false).length;
  if (task.kind === 'build' || searched === 0) return '.';
  if (judged.some(({ polls }) => polls)) {
    return ', with short waits and with long ones. Your code polls: waiting for the event itself would be quicker, and would let the process sleep.';
  }
  return `, ${searched < judged.length ? `${searched} of them ` : ''}in every possible order.`;
}
