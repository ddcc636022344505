/**
 * Logs uncaught errors, crashes and `process.exit()`. Listeners could be counted and wrappers show
 * in stack traces, so it watches two properties that Node itself uses at those moments.
 */

import { frames, occasionOf } from './stack.ts';
import { guarded, type TraceLog } from './trace-log.ts';

/** Others read the property too, as they copy `process` or import it. */
const REPORTS_ERRORS = /^node:(diagnostics_channel|internal\/(?!bootstrap|util))/;

export function logEndings(log: TraceLog): void {
  let onUncaught: unknown = Reflect.get(process, '_fatalException');
  // A stack trace would otherwise find this name only by the property that holds it.
  Object.defineProperty(onUncaught, 'name', { value: '_fatalException' });
  const logUncaught = guarded(log, () => {
    const stack = frames();
    const isRejection = occasionOf(stack, false) === 'rejection';
    if (stack[0] && !REPORTS_ERRORS.test(stack[0].getFileName() ?? '')) return;
    log.write({ is: 'uncaught', origin: isRejection ? 'rejection' : 'exception' });
    log.unwound();
  });
  Object.defineProperty(process, '_fatalException', {
    get() {
      logUncaught();
      return onUncaught;
    },
    set(handler) {
      onUncaught = handler;
    },
  });

  const exiting = Object.getOwnPropertyDescriptor(process, '_exiting');
  const logExit = guarded(log, () => {
    const stack = frames();
    const isCrash = stack[0]?.getFileName() === 'node:internal/process/execution';
    if (isCrash) log.write({ is: 'crashed' });
    else log.writeWithSite({ is: 'exitRequested' }, stack);
    log.unwound();
  });
  Object.defineProperty(process, '_exiting', {
    set(value) {
      if (value) logExit();
      exiting?.set?.call(process, value);
    },
  });
}
