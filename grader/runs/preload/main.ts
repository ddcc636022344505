/** Loaded into a real Node with `--require`, before the program. It must run on Node 10 and later. */

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Briefing,
  FOLDER_VARIABLE,
  INSTRUCTIONS_FILE,
  type PreloadReport,
  REPORT_FILE,
  TURNS_FILE,
} from './protocol.ts';
import { provoke } from './provoke.ts';
import { skewValues } from './skew.ts';
import { slowTimers } from './slow-timers.ts';
import { replaceTestReporter } from './test-reporter.ts';
import { logTurns } from './turns.ts';
import { watchMachine } from './watch.ts';

function follow(folder: string): void {
  const { instructions, logsTurns, hasTests }: Briefing = JSON.parse(
    readFileSync(join(folder, INSTRUCTIONS_FILE), 'utf8'),
  );
  if (logsTurns) logTurns(join(folder, TURNS_FILE));
  if (hasTests) replaceTestReporter();
  if (instructions === undefined) return;
  const send = (report: PreloadReport): void =>
    writeFileSync(join(folder, REPORT_FILE), JSON.stringify(report));
  if (instructions.mode === 'skew') {
    skewValues(instructions.random);
    return;
  }
  if (instructions.mode === 'slow-timers') {
    slowTimers(instructions.factor);
    return;
  }
  let abandoned = false;
  const abandon = (): never => {
    abandoned = true;
    send({ abandoned });
    return process.exit(1);
  };
  const report = instructions.mode === 'watch' ? watchMachine() : provoke(instructions, abandon);
  process.on('exit', () => abandoned || send(report()));
}

// The program's own workers and child processes are left alone.
const folder = process.env[FOLDER_VARIABLE];
delete process.env[FOLDER_VARIABLE];
process.execArgv.length = 0;
if (folder !== undefined) follow(folder);
