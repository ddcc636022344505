/** `observe --trace`: one run of real Node, as a table or as JSON, and as a file. */

import type { RecordedRun } from '../../../loop/core/recorded-run.ts';
import { linesOf } from '../../../loop/core/run.ts';
import { traceTable } from '../../../loop/explain/trace-table.ts';
import { MEBIBYTE } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { columns } from '../../common/terminal-text.ts';
import { RUN_SUFFIX } from '../../evidence/run-file.ts';
import { describeRuntime, strippedNotice } from '../../marking/evidence.ts';
import { writeRun } from '../../publish/pages/trace-page.ts';
import type { ProgramRunner } from '../../runs/program-runner.ts';
import { OUTPUT_CAP } from '../../runs/spawn.ts';
import { MAX_LOG_LINES } from '../../runs/trace/log-line.ts';
import { orderOfRun, printedLines } from '../../runs/trace/printed-lines.ts';
import { recordRun } from '../../runs/trace/record-run.ts';
import { note, print, printJson } from '../shared/output.ts';

export interface TraceOptions {
  readonly json?: boolean;
  readonly out?: string;
}

export async function showTrace(runner: ProgramRunner, { json, out }: TraceOptions): Promise<void> {
  const isPage = /\.html?$/i.test(out ?? '');
  if (out !== undefined && !isPage && !out.endsWith(RUN_SUFFIX)) {
    throw new InputError(
      `--out takes a name that ends in .html, or in ${RUN_SUFFIX} for a lesson.`,
    );
  }
  const run = await recordRun(runner);
  const { runtime } = runner.subject.node;
  const { stripped } = runner;
  if (json) {
    const { trace, killedBy, traceTruncated, outputTruncated } = run;
    printJson({
      runtime,
      orders: [{ ...orderOfRun(run), count: 1 }],
      printed: printedLines(run, 'stdout'),
      printedToStderr: printedLines(run, 'stderr'),
      ...{ killedBy, traceTruncated, outputTruncated, stripped: stripped || undefined },
      trace,
    });
  } else {
    const heading = `One real run on ${describeRuntime(runtime)}. Another run may differ.`;
    print([heading, '', ...columns([...traceTable(run.trace), ...untracedRows(run)])]);
  }
  const remarks = [
    ...(json ? [] : legendOf(run)),
    ...limitsMet(run, runner.timeoutSeconds),
    stripped && strippedNotice([{ runtime, stripped }]),
  ].filter(Boolean);
  if (remarks.length > 0) note(`\n${remarks.join('\n')}`);
  if (out === undefined) return;
  writeRun(out, run, runner.subject);
  note(`Wrote ${out}.${isPage ? ' Open it in a browser to step through the run.' : ''}`);
}

/** What was printed after the trace was full. */
function untracedRows(run: RecordedRun): string[][] {
  const lines = (['stdout', 'stderr'] as const).flatMap((stream) => {
    const traced = run.trace.reduce(
      (sum, event) =>
        sum + (event.type === 'printed' && event.stream === stream ? event.text.length : 0),
      0,
    );
    const prefix = stream === 'stderr' ? '(stderr) ' : '';
    return linesOf(run[stream].slice(traced)).map((line) => prefix + line);
  });
  return lines.map((line, index) => [
    ...(index ? ['', '', '', ''] : ['?', '?', '?', '(not traced)']),
    line,
  ]);
}

function legendOf({ trace }: RecordedRun): (string | false)[] {
  const writers = new Set(trace.map((event) => event.type === 'printed' && event.from));
  return [
    trace.some((event) => event.type === 'phase' && event.phase === null) &&
      'A ? stands where real Node does not tell: such a callback can come in more than one phase.',
    writers.has('worker') &&
      'A worker is not traced. Its lines stand where the main thread passed them on, which is after the worker printed them.',
    writers.has('elsewhere') &&
      "Text that the main thread's JavaScript did not write stands where it was first noticed.",
  ];
}

function limitsMet(run: RecordedRun, timeoutSeconds: number): (string | false | undefined)[] {
  const ending = run.killedBy ? `was ended by ${run.killedBy}` : `exited with ${run.exitCode}`;
  const isStopped = run.killedBy === 'time' || run.killedBy === 'output';
  return [
    run.traceTruncated &&
      `The trace ends early, at its limit of ${MAX_LOG_LINES.toLocaleString('en')} events. The program went on unrecorded${isStopped ? '' : `, and ${ending}`}.`,
    run.killedBy === 'time' &&
      `The program had not ended after ${timeoutSeconds} s, and was stopped. Allow more time with --timeout.`,
    run.outputTruncated &&
      `The program printed more than ${OUTPUT_CAP / MEBIBYTE} MiB${run.killedBy === 'output' ? ', and was stopped' : ''}. The rest is left out.`,
  ];
}
