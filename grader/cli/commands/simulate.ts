import type { Command } from 'commander';
import type { Stop } from '../../../loop/core/halt.ts';
import type { RunResult } from '../../../loop/core/run.ts';
import type { Schedule } from '../../../loop/core/schedule.ts';
import { columns } from '../../common/terminal-text.ts';
import { readText } from '../../files.ts';
import { InputError } from '../../input-error.ts';
import { type LoopOptions, loopCommand, settingsFrom } from '../loop-options.ts';
import { note, print, printJson } from '../output.ts';

interface Options extends LoopOptions {
  readonly trace?: boolean;
  readonly schedule?: string;
}

export function simulateCommand(cli: Command): void {
  loopCommand(cli, 'simulate')
    .description('run a program on our event loop')
    .option('--trace', 'show each callback with its iteration, phase and output')
    .option(
      '--schedule <file>',
      'follow a schedule from `looplab orders`: a file, or the JSON itself',
    )
    .action(async (path: string, options: Options) => {
      const { readProgram } = await import('../../course/program-file.ts');
      const { simulate } = await import('../../../library/loop.ts');
      const schedule =
        options.schedule === undefined ? undefined : await scheduleIn(options.schedule);
      const program = readProgram(path);
      const result = simulate(program, {
        ...settingsFrom(options),
        schedule,
        trace: options.trace,
      });
      const { stop } = result;
      const neverStarted = stop?.kind === 'syntax-error';
      if (!neverStarted) await show(result, options);
      for (const text of result.notes) note(`Note: ${text}`);
      if (stop?.kind === 'still-listening') note(stop.message);
      else if (stop) throw new InputError(describeStop(path, stop));
      else if (!options.json) process.exitCode = result.exitCode ?? 0;
    });
}

export function describeStop(path: string, { kind, line, message }: Stop): string {
  const isEndless = kind.startsWith('endless');
  return `${path}: ${message}${isEndless && line ? ` It was stopped at line ${line}.` : ''}`;
}

async function scheduleIn(option: string): Promise<Schedule> {
  const { readSchedule } = await import('../../marking/code/read-schedule.ts');
  const schedule = readSchedule(option.trimStart().startsWith('{') ? option : readText(option));
  if (typeof schedule === 'string') throw new InputError(`--schedule: ${schedule}`);
  return schedule;
}

async function show(result: RunResult, options: Options): Promise<void> {
  const { lines, exitCode, stop, trace, traceTruncated } = result;
  if (options.json) printJson({ lines, exitCode, stop, trace, traceTruncated });
  else if (trace) {
    const { traceTable } = await import('../../../loop/explain/trace-table.ts');
    print(columns(traceTable(trace)));
    if (traceTruncated) note('The trace was cut short here; the run went on.');
  } else {
    // Exactly the program's own bytes, as `node` would write them.
    process.stdout.write(result.stdout);
  }
  process.stderr.write(result.stderr);
}
