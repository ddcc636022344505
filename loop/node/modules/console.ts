import type { Runtime } from '../runtime.ts';
import { format } from './inspect.ts';

export function createConsole(runtime: Runtime) {
  const printer =
    (stream: 'stdout' | 'stderr') =>
    (...args: unknown[]): void => {
      const text = args.length === 1 && typeof args[0] === 'string' ? args[0] : format(...args);
      runtime.print(stream, `${text}\n`);
    };
  const log = printer('stdout');
  const error = printer('stderr');
  return { log, info: log, debug: log, warn: error, error };
}
