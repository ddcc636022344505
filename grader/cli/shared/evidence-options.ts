import { type Command, Option } from 'commander';
import { SYSTEMS } from '../../marking/evidence.ts';
import { parseMajor, repeatable, systemAmong, wholeNumber } from './options.ts';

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
    .option(
      '--platform <system>',
      'count only runs on linux, macos, windows or wine',
      systemAmong(SYSTEMS),
    )
    .option('--node <major>', "mark on this Node version, not on the exercise's own", parseMajor)
    .option('--no-cache', 'make new real runs of a program that has no evidence beside it')
    .addOption(timeoutOption());
}

export const nodePathOption = (): Option =>
  new Option('--node-path <binary>', 'the real Node to run (default: the one running looplab)');
