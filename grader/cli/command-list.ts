import type { Command } from 'commander';
import { generateCommand } from './commands/generate.ts';
import { listCommand } from './commands/list.ts';

/** In the order of `--help`. Each loads its heavy code only when it runs, to keep start-up fast. */
export const COMMANDS: readonly ((cli: Command) => void)[] = [
  // One program
  // A course
  listCommand,
  generateCommand,
  // A class
];
