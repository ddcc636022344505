import type { Command } from 'commander';

export function appealCommand(cli: Command): void {
  cli
    .command('appeal')
    .description("show how a student's mark came about")
    .argument('<record>', 'the record.json of a grading')
    .argument('<student>', 'their id, email or name')
    .argument('[exercise]', 'its id or title (default: all that they answered)')
    .action(async (path: string, student: string, exercise: string | undefined) => {
      const { showAppeal } = await import('../actions/appeal.ts');
      await showAppeal(path, student, exercise);
    });
}
