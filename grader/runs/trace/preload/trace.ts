import { writeSync } from 'node:fs';
import { logCallbacks, pollsSoFar } from './callbacks.ts';
import { logEndings } from './endings.ts';
import { logMicrotasks } from './microtasks.ts';
import { logOutput } from './output.ts';
import { TraceLog } from './trace-log.ts';

/** No real resource has it. */
const REHEARSAL_ID = 0.5;

export function trace(path: string): void {
  const log = new TraceLog(path);
  const { hook, unhooked } = logCallbacks(log, logOutput(log));
  logMicrotasks(log, unhooked);
  logEndings(log);

  // A first call is slow, and the program's timers should not pay for it.
  hook.init(REHEARSAL_ID, 'TickObject', 0, {});
  hook.before(REHEARSAL_ID);
  void new Promise<void>((resolve) => resolve());
  writeSync(1, '');
  hook.after(REHEARSAL_ID);
  log.begin(pollsSoFar());
}
