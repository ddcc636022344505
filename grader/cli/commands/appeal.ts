import type { Command } from 'commander';
import { usingRecord } from '../../grading/record.ts';
import { appealOf } from '../../reports/appeal.ts';
import { recordAt } from '../../reports/results-folder.ts';
import { note, print } from '../shared/output.ts';

export default function define(command: Command): void {
  command
    .argument('<record>', 'a results folder, or the record.json of a grading', recordAt)
    .argument('<student>', 'their id, email or name')
    .argument('[exercise]', 'its id or title (default: all that they answered)')
    .action(async (path: string, student: string, exercise: string | undefined) => {
      const { text, notes } = await usingRecord(path, () => appealOf(path, student, exercise));
      print(text);
      for (const each of notes) note(each);
    });
}
