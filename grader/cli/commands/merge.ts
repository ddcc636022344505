import { type Command, InvalidArgumentError } from 'commander';
import { readJson } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { columns } from '../../common/terminal-text.ts';
import {
  compareCells,
  differenceRows,
  differencesMarkdown,
  headline,
} from '../../evidence/differences.ts';
import { formatOf, jsonFilesIn, readShard } from '../../evidence/evidence-shard.ts';
import { type MergeRequest, mergeAndStore } from '../../evidence/merge-shards.ts';
import { usingRecord } from '../../grading/record.ts';
import { RECORD_FORMAT } from '../../grading/record-schema.ts';
import { type RunScope, SYSTEMS } from '../../marking/evidence.ts';
import { mergeClass } from '../../reports/grade-class.ts';
import { systemAmong } from '../shared/options.ts';
import { note, print, printJson } from '../shared/output.ts';
import { addResultOptions, deliver, type ResultOptions, requestOf } from '../shared/results.ts';

const EXAMPLES = `
Examples:
  looplab merge shards/ --expect linux-24,macos-24,windows-24 --out evidence.json
  looplab merge shards/ --exercises my-course/ --write
  looplab merge part-1.json part-2.json --out results

The order of the shards does not matter, and one given twice counts once. For evidence, the exit
status is 1 if real Node printed an order that the loop forbids.`;

export default function define(command: Command): void {
  command
    .argument('<shard...>', 'files from "record --out" or "grade --shard", or folders of them')
    .addHelpText('after', EXAMPLES)
    .optionsGroup('Evidence (also takes --out FILE, --json and --format markdown):')
    .option(
      '--expect <cells>',
      'name any of these that is missing, as in linux-24,windows-22',
      parseCells,
    )
    .option('--exercises <dir>', 'the programs that were recorded, to find stale shards by')
    .option(
      '--write',
      'add the runs to the evidence beside each program (default: of the built-in course)',
    );
  addResultOptions(command).action(merge);
}

function parseCells(text: string, earlier: readonly Partial<RunScope>[] = []): Partial<RunScope>[] {
  const cells = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((cell) => {
      const [, system, major] = /^(?:([a-z]+|win32)(?:-|$))?(\d+)?$/i.exec(cell) ?? [];
      if (!system && !major)
        throw new InvalidArgumentError('Write each as linux-24, or as linux or 24 alone.');
      return {
        ...(system && { system: systemAmong(SYSTEMS)(system) }),
        ...(major && { major: Number(major) }),
      };
    });
  return [...earlier, ...cells];
}

type MergeOptions = ResultOptions & MergeRequest;

async function merge(paths: readonly string[], options: MergeOptions): Promise<void> {
  const files = jsonFilesIn(paths);
  const gradings = files.filter(
    (path) => formatOf(readJson(path, Number.POSITIVE_INFINITY)) === RECORD_FORMAT,
  );
  const other = files.find((path) => !gradings.includes(path));
  if (gradings.length === 0) return mergeRuns(files, options);
  if (other !== undefined) {
    throw new InputError(
      `${gradings[0]} is part of a graded class, and ${other} is not. Merge one kind at a time.`,
    );
  }
  refuse(options, ['expect', 'exercises', 'write'], 'a graded class');
  await usingRecord(`One of ${gradings.join(', ')}`, async () =>
    deliver(await mergeClass(gradings, requestOf(options)), options),
  );
}

function mergeRuns(files: readonly string[], options: MergeOptions): void {
  const shards = files.map(readShard);
  refuse(
    options,
    ['canvas', 'moodleMax', 'assignment', 'saveAssignment', 'record', 'failUnder'],
    'evidence',
  );
  const format = options.json ? 'json' : (options.format ?? 'table');
  if (!['json', 'table', 'markdown'].includes(format)) {
    throw new InputError(`Evidence has no ${format} format. Choose table, json or markdown.`);
  }
  const programs = mergeAndStore(shards, options, note);
  if (!options.write && options.out === undefined)
    note('Nothing was written. Add --out FILE or --write to keep the result.');

  const comparison = compareCells(programs);
  if (format === 'json') printJson(comparison);
  else if (format === 'markdown') print(differencesMarkdown(comparison));
  else print([headline(comparison), ...columns(differenceRows(comparison))]);
  for (const fault of comparison.faults) note(`looplab's fault: ${fault}`);
  if (comparison.faults.length > 0) process.exitCode = 1;
}

function refuse(options: MergeOptions, names: readonly (keyof MergeOptions)[], kind: string): void {
  const name = names.find((one) => options[one] !== undefined);
  if (name === undefined) return;
  const flag = name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  throw new InputError(`--${flag} does not apply to shards of ${kind}. Leave it out.`);
}
