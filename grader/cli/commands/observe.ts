import type { Command } from 'commander';
import type { ObserveOptions } from '../actions/observe.ts';
import { timeoutOption } from '../evidence-options.ts';
import { jsonOption, nodePathOption, programArgument, wholeNumber } from '../options.ts';

export function observeCommand(cli: Command): void {
  cli
    .command('observe')
    .description('run a program many times on real Node, and count the orders')
    .addArgument(programArgument())
    .option(
      '--runs <count>',
      'how many runs (default: 20, or more to provoke many orders)',
      wholeNumber(1, 10_000),
    )
    .option('--provoke', 'disturb the timing, to bring out the rare orders')
    .addOption(nodePathOption())
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .action(async (program: string, options: ObserveOptions) => {
      const { observe } = await import('../actions/observe.ts');
      await observe(program, options);
    });
}
