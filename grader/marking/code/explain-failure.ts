/** A failing run in words: the case, the schedule, and the learner's own line. */
import type { CaseRun, Ending, Said } from './job.ts';
import type { Case } from './task.ts';
import { excerpt } from './task-mark.ts';

export function explainFailure(trial: Case, outcome: CaseRun, answer: string): string {
  const { reports, notes, ending, steps, settings, missingExport, patch } = outcome;
  const parts = [`Failed: ${trial.name}.`];
  if (missingExport !== undefined && ending) {
    return `${parts[0]}\nYour code does not export \`${missingExport}\`. Export it as the starter does.`;
  }
  if (trial.program) parts.push(excerpt('The program:', trial.program.trimEnd().split('\n')));
  if (settings.seed) parts.push('Your code draws random numbers, and it fails with some of them.');
  if (steps.length > 0) {
    parts.push(excerpt('The usual order works, and this schedule does not:', [...new Set(steps)]));
  }
  if (notes.length > 0) parts.push(excerpt('What happened:', notes.map(withLine)));

  const wrongAt = firstWrong(trial, outcome);
  if (!ending || wrongAt || (trial.program && reports.length > 0)) {
    const got = reports.map(({ text }) => text);
    parts.push(excerpt('Expected:', trial.expect), excerpt('Got:', got));
  }
  if (ending && ending.stop?.kind !== 'unmodelled') parts.push(describeEnding(ending));

  const line = lineAtFault(trial, outcome);
  const source = answer.split('\n')[(line ?? 0) - 1]?.trim();
  if (source) parts.push(excerpt(`Your code had got to line ${line}:`, [source]));
  if (patch) {
    parts.push(
      `Line ${patch.line} replaces \`${patch.text}\` on one of Node's own objects. Other code in the process relies on those, so that has no effect here.`,
    );
  }
  return parts.join('\n');
}

export function lineAtFault(trial: Case, outcome: CaseRun): number | undefined {
  return (firstWrong(trial, outcome) ?? outcome.ending)?.line ?? outcome.lastLine;
}

function firstWrong({ expect }: Case, { reports }: CaseRun): Said | undefined {
  return reports.find(({ text }, index) => text !== expect[index]);
}

function withLine({ text, line }: Said): string {
  return line === undefined ? text : `${text} (from line ${line})`;
}

function describeEnding({ kind, text }: Ending): string {
  switch (kind) {
    case 'exception':
      return `The process dies of an uncaught exception: ${text}`;
    case 'rejection':
      return `The process dies of an unhandled rejection: ${text}`;
    case 'misfit':
      return describeMisfit(text);
    case 'exit':
      return 'process.exit() was called, which ends the program that is using your code too.';
    case 'unloaded':
      return 'Your code never finishes loading: a top-level await waits for something that never comes.';
    case 'failed':
      return `What is wrong: ${text.replace(/\.?$/, '.')}`;
    case 'stop':
      return text;
  }
}

/** The engine's words name the harness's variables, which mean nothing to the learner. */
function describeMisfit(message: string): string {
  const [, method, property] = /\.(\w+) is not a function|\(reading '(\w+)'\)/.exec(message) ?? [];
  const name = method ?? property;
  if (name === 'then' || name === 'catch')
    return 'Your code has to return a promise, and does not.';
  const lack = name === undefined ? 'is not what the prompt describes' : `has no \`${name}\``;
  return `What your code hands back ${lack}. Compare it with the starter's.`;
}
