import type { Command } from 'commander';
import type { RecordOptions } from '../actions/record.ts';
import { timeoutOption } from '../evidence-options.ts';
import { jsonOption, repeatable } from '../options.ts';

export function recordCommand(cli: Command): void {
  cli
    .command('record')
    .description('run programs on real Node, and store the evidence beside each')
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
    .action(async (paths: string[], options: RecordOptions) => {
      const { record } = await import('../actions/record.ts');
      await record([...paths, ...(options.exercises ?? [])], options);
    });
}
