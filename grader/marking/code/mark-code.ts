import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { Random } from '../../puzzles/random.ts';
import { assembleOpen, LAST_LINE } from './assemble.ts';
import { describeSchedule } from './describe-schedule.ts';
import type { Outcome, Outcomes, RunJob } from './job.ts';
import type { Case, CodeTask } from './task.ts';
import { type Failure, listing, type TaskMark, wrong } from './task-mark.ts';
import { unseenPrograms, withWords } from './vary.ts';

export async function markCode(task: CodeTask, answer: string, run: RunJob): Promise<TaskMark> {
  const random = new Random(bytesToHex(sha256(utf8ToBytes(answer))));
  const known = task.cases.map((template) => withWords(template, random));
  const controls = task.unseen ? unseenPrograms(task.unseen, random) : [];
  const result = await run({
    kind: 'code',
    answer,
    harness: task.harness,
    settings: task.settings,
    trials: [
      ...known.map(({ input, files, program }) => ({ input, files, program })),
      ...controls.map(({ source }) => ({ program: source })),
    ],
    controls,
    secret: bytesToHex(randomBytes(16)),
  });
  if ('failed' in result) return wrong(result.failed);

  const unseen = controls.map(
    ({ source }, index): Case => ({
      name: `runs new program ${index + 1} as the course's loop does`,
      program: source,
      expect: result.controls[index] ?? [],
    }),
  );
  const judged = [...known, ...unseen].map((trial, index) => judge(trial, result.trials[index]));
  const cases = judged
    .slice(0, result.trials.length)
    .map(({ trial, passed }) => ({ name: trial.name, passed }));
  const first = judged.find(({ passed }) => !passed);
  if (!first) {
    const extent = task.kind === 'fix' ? ', in every possible order' : '';
    const explanation = `All ${cases.length} cases pass${extent}.`;
    return { verdict: 'correct', score: 1, cases, explanation };
  }

  const { trial, breaking, incomplete } = first;
  const heading = `Failed: ${trial.name}.`;
  if (!breaking) return wrong(`${heading}\n${explainIncomplete(incomplete)}`, { cases });
  const failure: Failure = {
    case: trial.name,
    expected: trial.expect,
    printed: breaking.lines.filter((line) => line !== LAST_LINE),
    steps: stepsOf(breaking, result.script),
    replay: { ...assembleOpen(result.script, task, trial), schedule: breaking.schedule },
  };
  return wrong([heading, ...explainFailure(trial, breaking, failure)].join('\n'), {
    cases,
    failure,
  });
}

interface Judged {
  readonly trial: Case;
  readonly passed: boolean;
  readonly breaking?: Outcome;
  readonly incomplete?: string;
}

function judge(trial: Case, found: Outcomes | undefined): Judged {
  const { outcomes = [], incomplete } = found ?? {};
  const wanted = JSON.stringify([...trial.expect, LAST_LINE]);
  const breaking = outcomes.find(({ lines, stop }) => stop || JSON.stringify(lines) !== wanted);
  return { trial, breaking, incomplete, passed: outcomes.length > 0 && !breaking && !incomplete };
}

/** A line number means something to the learner only within the answer. */
function stepsOf({ when, schedule }: Outcome, script: string): string[] {
  if (when === undefined) return describeSchedule(schedule);
  const lines = script.split('\n').length;
  const clause = when.replace(/(on|just before) line (\d+)/g, (place, _, line) =>
    Number(line) > lines ? 'in the harness' : place,
  );
  return [`It breaks when ${clause}.`];
}

function explainIncomplete(reason = ''): string {
  return `No wrong order turned up, but not every order could be tried, and that does not pass. ${reason}
Wait for the event itself: polling, reading the clock and needless timers all multiply the orders.`;
}

function explainFailure(trial: Case, breaking: Outcome, failure: Failure): string[] {
  const parts: string[] = [];
  if (trial.program) parts.push(listing('The program:', trial.program.trimEnd().split('\n')));
  if (failure.steps.length > 0) {
    parts.push(listing('The usual order works, and this schedule does not:', failure.steps));
  }
  if (breaking.notes.length > 0) parts.push(listing('What happened:', breaking.notes));
  if (breaking.stop) return [...parts, breaking.stop.message];

  parts.push(listing('Expected:', failure.expected), listing('Got:', failure.printed));
  if (!breaking.lines.includes(LAST_LINE)) {
    parts.push('The harness could not finish. Leave the listeners on `process` as they are.');
  }
  return parts;
}
