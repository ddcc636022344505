import { type Command, InvalidArgumentError, Option } from 'commander';
import { SYSTEMS, systemName } from '../marking/evidence.ts';
import { nodePathOption, repeatable, wholeNumber } from './options.ts';

export const timeoutOption = (): Option =>
  new Option('--timeout <seconds>', 'the time limit for one real run (default: 10)').argParser(
    wholeNumber(1, 3600),
  );

/** The options of a command that marks predictions. Their values are an `EvidenceOptions`. */
export function addEvidenceOptions(command: Command): Command {
  return command
    .addOption(nodePathOption())
    .option(
      '--evidence <path>',
      'mark on this evidence file, or folder of them (repeatable)',
      repeatable,
    )
    .option('--platform <system>', 'count only runs on linux, macos, windows or wine', parseSystem)
    .option(
      '--node <major>',
      "mark on this Node version, not on the exercise's own",
      wholeNumber(10, 99),
    )
    .option('--no-cache', 'make new real runs of a program that has no evidence beside it')
    .addOption(timeoutOption());
}

export function parseSystem(text: string): string {
  const typed = text.toLowerCase();
  const system = SYSTEMS.find(
    (known) => known === typed || systemName(known).toLowerCase() === typed,
  );
  if (system === undefined) throw new InvalidArgumentError('Choose linux, macos, windows or wine.');
  return system;
}
