import { invalidArgType } from '../base/errors.ts';
import type { NodeRuntime } from '../base/runtime.ts';

interface Warning extends Error {
  code?: unknown;
  detail?: unknown;
}

interface WarningOptions {
  readonly type?: string;
  readonly code?: string;
  readonly detail?: string;
}

export const PID = 4242;

/** `process.emitWarning`: the `warning` event follows on a tick. */
export function emitWarning(
  node: NodeRuntime,
  warning: unknown,
  typeOrOptions?: string | WarningOptions,
  code?: string,
): void {
  const options = typeof typeOrOptions === 'object' ? typeOrOptions : { type: typeOrOptions, code };
  const error = typeof warning === 'string' ? createWarning(warning, options) : warning;
  if (!(error instanceof Error)) throw invalidArgType('warning', ['Error', 'string'], warning);
  const isDeprecation = error.name === 'DeprecationWarning';
  if (isDeprecation && Reflect.get(node.process, 'noDeprecation')) return;
  const throws = isDeprecation && Reflect.get(node.process, 'throwDeprecation');
  node.defer(() => {
    if (throws) throw error;
    node.process.emit('warning', error);
  }, 'process.emitWarning');
}

function createWarning(message: string, { type, code, detail }: WarningOptions): Warning {
  const warning: Warning = new Error(message);
  Object.defineProperty(warning, 'name', {
    value: type || 'Warning',
    enumerable: true,
    writable: true,
  });
  if (typeof code === 'string') warning.code = code;
  if (typeof detail === 'string') warning.detail = detail;
  return warning;
}

/** The listener that Node itself puts on `warning`. */
export function createWarningPrinter(node: NodeRuntime): (warning: unknown) => void {
  let hint = '(Use `node --trace-warnings ...` to show where the warning was created)\n';
  return (warning) => {
    if (!(warning instanceof Error)) return;
    if (warning.name === 'DeprecationWarning' && Reflect.get(node.process, 'noDeprecation')) return;
    const { code, detail }: Warning = warning;
    const label = code ? `[${code}] ` : '';
    const more = typeof detail === 'string' ? `${detail}\n` : '';
    node.print(
      'stderr',
      `(node:${PID}) ${label}${warning.name}: ${warning.message}\n${more}${hint}`,
    );
    hint = '';
  };
}
