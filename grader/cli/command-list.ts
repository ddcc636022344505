import type { Command } from 'commander';
import { appealCommand } from './commands/appeal.ts';
import { checkCommand } from './commands/check.ts';
import { compareCommand } from './commands/compare.ts';
import { generateCommand } from './commands/generate.ts';
import { gradeCommand } from './commands/grade.ts';
import { gradescopeCommand } from './commands/gradescope.ts';
import { handoutCommand } from './commands/handout.ts';
import { initCommand } from './commands/init.ts';
import { listCommand } from './commands/list.ts';
import { mergeCommand } from './commands/merge.ts';
import { newCommand } from './commands/new.ts';
import { observeCommand } from './commands/observe.ts';
import { ordersCommand } from './commands/orders.ts';
import { recordCommand } from './commands/record.ts';
import { regradeCommand } from './commands/regrade.ts';
import { simulateCommand } from './commands/simulate.ts';
import { verifyCommand } from './commands/verify.ts';
import { watchCommand } from './commands/watch.ts';

/** In the order of `--help`. Each loads its heavy code only when it runs, to keep start-up fast. */
export const COMMANDS: readonly ((cli: Command) => void)[] = [
  // One program
  simulateCommand,
  ordersCommand,
  compareCommand,
  observeCommand,
  checkCommand,
  // A course
  initCommand,
  watchCommand,
  listCommand,
  recordCommand,
  verifyCommand,
  mergeCommand,
  generateCommand,
  newCommand,
  // A class
  handoutCommand,
  gradeCommand,
  appealCommand,
  regradeCommand,
  gradescopeCommand,
];
