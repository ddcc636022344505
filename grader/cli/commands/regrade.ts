import type { Command } from 'commander';
import { addOutputOptions, overridesOption, partialBoxOption } from '../grading-options.ts';

export function regradeCommand(cli: Command): void {
  const command = cli
    .command('regrade')
    .description('mark a class again from the record that grade saved')
    .argument('<record>', 'the record.json of an earlier grading')
    .addOption(overridesOption())
    .addOption(partialBoxOption());
  addOutputOptions(command).action(async (path, options) => {
    const { regrade } = await import('../actions/regrade.ts');
    await regrade(path, options);
  });
}
