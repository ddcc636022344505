import type { Command } from 'commander';
import { addRuleOptions, pointsOption } from '../assignment-options.ts';
import { addOutputOptions, partialBoxOption } from '../grading-options.ts';

const EXAMPLES = `
Examples:
  looplab regrade results/record.json --overrides appeals.csv
  looplab regrade results/record.json --extend "s003=2026-03-04 17:00"
  looplab regrade results/record.json --drop two-timers --points one-of-each=2

Changes add up. A results folder is brought up to date, and what it held moves to earlier/.`;

export function regradeCommand(cli: Command): void {
  const command = cli
    .command('regrade')
    .description('mark a class again from the record that grade saved')
    .argument('<record>', 'the record.json of an earlier grading')
    .addHelpText('after', EXAMPLES);
  addRuleOptions(command).addOption(pointsOption()).addOption(partialBoxOption());
  addOutputOptions(command).action(async (path, options) => {
    const { regrade } = await import('../actions/regrade.ts');
    await regrade(path, options);
  });
}
