import type { Command } from 'commander';
import type { CheckOptions } from '../actions/check.ts';
import { addEvidenceOptions } from '../evidence-options.ts';
import { exercisesOption, jsonOption } from '../options.ts';

export function checkCommand(cli: Command): void {
  const command = cli
    .command('check')
    .description('mark one prediction against real Node runs')
    .argument('<program>', 'a .js, .cjs, .mjs or .ts file, or the id of a predict exercise')
    .argument('<answer>', 'a text file with one line of stdout per line, or - for standard input');
  addEvidenceOptions(command)
    .addOption(exercisesOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      '\nIf several orders are possible, give at least two, with a line of --- between them.\nWrite (nothing) for no output. The exit status is 0 only for a correct answer.',
    )
    .action(async (program: string, answer: string, options: CheckOptions) => {
      const { check } = await import('../actions/check.ts');
      await check(program, answer, options);
    });
}
