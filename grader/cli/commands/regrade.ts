import type { Command } from 'commander';
import { usingRecord } from '../../grading/record.ts';
import { regradeClass } from '../../reports/grade-class.ts';
import { recordAt } from '../../reports/results-folder.ts';
import { addRuleOptions, partialBoxOption, pointsOption } from '../shared/assignment-options.ts';
import { note } from '../shared/output.ts';
import { addResultOptions, deliver, type ResultOptions, requestOf } from '../shared/results.ts';

const EXAMPLES = `
Examples:
  looplab regrade results/record.json --overrides appeals.csv
  looplab regrade results/record.json --extend "s003=2026-03-04 17:00"
  looplab regrade results/record.json --drop two-timers --points one-of-each=2

Changes add up. A results folder is brought up to date, and what it held moves to earlier/.`;

export default function define(command: Command): void {
  command
    .argument('<record>', 'a results folder, or the record.json of a grading', recordAt)
    .addHelpText('after', EXAMPLES);
  addRuleOptions(command).addOption(pointsOption()).addOption(partialBoxOption());
  addResultOptions(command).action((path: string, options: ResultOptions) =>
    usingRecord(path, async () =>
      deliver(await regradeClass(path, requestOf(options), note), options),
    ),
  );
}
