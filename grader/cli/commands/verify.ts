import type { Command } from 'commander';
import type { VerifyOptions } from '../actions/verify.ts';
import { timeoutOption } from '../evidence-options.ts';
import { exercisesOption, jsonOption, nodePathOption } from '../options.ts';

const ABOUT = `
Every program is run again, and must agree with its evidence and with the loop. Every starter must
fail, every solution pass, and every sample answer get its due. No prediction may be fragile unless
it says so.`;

export function verifyCommand(cli: Command): void {
  cli
    .command('verify')
    .description("check a course's programs, evidence, starters, solutions and sample answers")
    .addOption(exercisesOption())
    .addOption(nodePathOption())
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .addHelpText('after', ABOUT)
    .action(async (options: VerifyOptions) => {
      const { verify } = await import('../actions/verify.ts');
      await verify(options);
    });
}
