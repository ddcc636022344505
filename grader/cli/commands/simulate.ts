import type { Command } from 'commander';
import { checkRaces, simulate } from '../../../library/loop.ts';
import { DEFAULT_MAJOR } from '../../../loop/core/profile/versions.ts';
import type { RunResult } from '../../../loop/core/run.ts';
import { InputError } from '../../common/input-error.ts';
import { columns } from '../../common/terminal-text.ts';
import { openProgram } from '../../course/open-program.ts';
import {
  addLoopOptions,
  describeStop,
  type LoopOptions,
  pathWord,
  platformFlag,
  settingsFrom,
  withPath,
} from '../shared/loop.ts';
import { note, print, printJson } from '../shared/output.ts';
import { scheduleIn, scheduleOption } from '../shared/schedule-option.ts';

interface Options extends LoopOptions {
  readonly trace?: boolean;
  readonly schedule?: string;
}

export default function define(command: Command): void {
  addLoopOptions(command)
    .option('--trace', 'show each callback with its iteration, phase and output')
    .addOption(scheduleOption())
    .action(simulateProgram);
}

async function simulateProgram(name: string, options: Options): Promise<void> {
  const schedule = options.schedule === undefined ? undefined : await scheduleIn(options.schedule);
  const { path, program } = await openProgram(name, options.exercises);
  const settings = settingsFrom(options, program);
  const result = simulate(program, { ...settings, schedule, trace: options.trace });
  const { lines, exitCode, stop, trace, traceTruncated } = result;
  const neverStarted = stop?.kind === 'syntax-error';
  const wasStopped = stop !== undefined && stop.kind !== 'still-listening';
  if (!neverStarted) await show(result, options);
  const { races, warnings } = wasStopped
    ? { races: null, warnings: [] }
    : checkRaces(program, settings);
  if (options.json && !neverStarted) {
    const told = stop && { ...stop, message: withPath(stop.message, path) };
    printJson({ lines, exitCode, races, stop: told, trace, traceTruncated });
  }
  const remarks = [
    ...[...result.notes, ...warnings].map((text) => `Note: ${withPath(text, path)}`),
    ...(races ? [`See the other orders: ${ordersCommandFor(path, options)}`] : []),
    ...(stop?.kind === 'still-listening' ? [stop.message] : []),
  ];
  if (remarks.length > 0) note((/[^\n]$/.test(result.stderr) ? '\n' : '') + remarks.join('\n'));
  if (wasStopped) throw new InputError(describeStop(path, stop));
  if (!options.json) process.exitCode = exitCode ?? 0;
}

function ordersCommandFor(path: string, { node, platform, libuv, poolSize }: Options): string {
  return [
    `looplab orders ${pathWord(path)}`,
    ...(node === DEFAULT_MAJOR ? [] : [`--node ${node}`]),
    ...platformFlag(platform),
    ...(libuv === undefined ? [] : [`--libuv ${libuv}`]),
    ...(poolSize === undefined ? [] : [`--pool-size ${poolSize}`]),
  ].join(' ');
}

async function show(result: RunResult, { json }: Options): Promise<void> {
  const { trace, traceTruncated } = result;
  if (!json && !trace) return writeBothStreams(result);
  if (!json && trace) {
    const { traceTable } = await import('../../../loop/explain/trace-table.ts');
    print(columns(traceTable(trace)));
    if (traceTruncated) note('The trace was cut short here; the run went on.');
  }
  process.stderr.write(result.stderr);
}

/** Exactly the program's own bytes, as `node` would write them, and line by line in its order. */
function writeBothStreams({ stdout, stderr, stderrAt }: RunResult): void {
  const lines = stderr === '' ? [stdout] : stdout.split(/(?<=\n)/);
  let written = 0;
  const writeUpTo = (end: number): void => {
    if (end > written) process.stdout.write(lines.slice(written, end).join(''));
    written = Math.max(written, end);
  };
  for (const [index, line] of stderr.split(/(?<=\n)/).entries()) {
    writeUpTo(stderrAt[index] ?? lines.length);
    process.stderr.write(line);
  }
  writeUpTo(lines.length);
}
