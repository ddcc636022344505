import type { Command } from 'commander';
import type { WatchOptions } from '../actions/watch.ts';
import { addEvidenceOptions } from '../evidence-options.ts';
import { exercisesOption } from '../options.ts';

export function watchCommand(cli: Command): void {
  const command = cli
    .command('watch')
    .description('work through the exercises, marking each answer file as you save it')
    .argument('[dir]', 'a folder made by "looplab init"', '.')
    .addOption(exercisesOption())
    .option('--once', 'list how each answer stands, and exit');
  addEvidenceOptions(command).action(async (folder: string, options: WatchOptions) => {
    const { watch } = await import('../actions/watch.ts');
    await watch(folder, options);
  });
}
