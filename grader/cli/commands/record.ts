import type { Command } from 'commander';
import { InputError } from '../../common/input-error.ts';
import { plural } from '../../common/terminal-text.ts';
import { type RecordingOptions, recordPrograms } from '../../evidence/record-programs.ts';
import { strippedNotice } from '../../marking/evidence.ts';
import { jsonOption, repeatable, timeoutOption } from '../shared/options.ts';
import { note, print, printJson } from '../shared/output.ts';

interface Options extends RecordingOptions {
  readonly exercises?: readonly string[];
  readonly json?: boolean;
}

export default function define(command: Command): void {
  command
    .argument('[path...]', 'programs, exercises, or folders of them (default: the built-in course)')
    .option('--exercises <dir>', 'the same as naming that folder', repeatable)
    .option(
      '--node-path <binary>',
      'a real Node to run (repeatable; default: the one running looplab)',
      repeatable,
    )
    .option('--again', 'replace the runs that these Nodes have already made')
    .option('--no-runs', "only bring the loop's analysis up to date")
    .option('--out <file>', 'write new runs to this one shard, for "merge" or --evidence, instead')
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      '\nRuns that are still good are kept, so recording again makes only those that are missing.',
    )
    .action(record);
}

async function record(paths: readonly string[], options: Options): Promise<void> {
  const places = [...paths, ...(options.exercises ?? [])];
  const { recorded, problems } = await recordPrograms(
    places,
    options,
    note,
    ({ name, summary }) => {
      if (!options.json) print(`${name}: ${summary}`);
    },
  );
  for (const { name, faults } of recorded)
    for (const fault of faults) note(`looplab's fault: ${name}: ${fault}`);
  for (const { name, evidence } of recorded.filter((program) => program.changed)) {
    const stripped = strippedNotice(evidence.recordings);
    if (stripped) note(`${name}: ${stripped}`);
  }
  const changed = recorded.filter((program) => program.changed).length;
  if (options.json)
    printJson({ programs: recorded.map(({ evidence: _, ...rest }) => rest), problems });
  else
    print(
      `Recorded ${plural(changed, 'program')}; ${recorded.length - changed} already up to date.`,
    );
  if (problems.length > 0) throw new InputError(problems.sort().join('\nlooplab: '));
}
