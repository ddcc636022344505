import { type Command, InvalidArgumentError } from 'commander';
import type { Scope } from '../../marking/evidence.ts';
import type { MergeOptions } from '../actions/merge.ts';
import { parseSystem } from '../evidence-options.ts';
import { addOutputOptions } from '../grading-options.ts';

const EXAMPLES = `
Examples:
  looplab merge shards/ --expect linux-24,macos-24,windows-24 --out evidence.json
  looplab merge shards/ --exercises my-course/ --write
  looplab merge part-1.json part-2.json --out results

The order of the shards does not matter, and one given twice counts once. For evidence, the exit
status is 1 if real Node printed an order that the loop forbids.`;

export function mergeCommand(cli: Command): void {
  const command = cli
    .command('merge')
    .description('merge shards of evidence, or of a graded class')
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
  addOutputOptions(command).action(async (paths: string[], options: MergeOptions) => {
    const { merge } = await import('../actions/merge.ts');
    await merge(paths, options);
  });
}

function parseCells(text: string, earlier: readonly Partial<Scope>[] = []): Partial<Scope>[] {
  const cells = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((cell) => {
      const [, system, major] = /^(?:([a-z]+|win32)(?:-|$))?(\d+)?$/i.exec(cell) ?? [];
      if (!system && !major)
        throw new InvalidArgumentError('Write each as linux-24, or as linux or 24 alone.');
      return {
        ...(system && { system: parseSystem(system) }),
        ...(major && { major: Number(major) }),
      };
    });
  return [...earlier, ...cells];
}
