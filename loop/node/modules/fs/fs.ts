/** `fs`: the callback and synchronous forms of every operation. */

import { conflict } from '../../../core/touches.ts';
import type { Callback } from '../../base/callback.ts';
import { warnOfDeprecation } from '../../base/deprecations.ts';
import { abortError, rethrowHalt, validateFunction } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled, withUnmodelledValues } from '../../base/unmodelled.ts';
import { PROMISIFY, PROMISIFY_NAMES } from '../../printing/symbols.ts';
import { CONSTANTS } from './arguments.ts';
import { DESCRIPTOR_OPERATIONS } from './descriptor-operations.ts';
import { withFrames } from './file-error.ts';
import { FILE_OPERATIONS } from './file-operations.ts';
import { contextFor, type Operation, submitWork } from './operation.ts';
import { nativeRealpath, PATH_OPERATIONS } from './path-operations.ts';
import { createFsPromises, UNMODELLED_IN_EVERY_FORM } from './promises.ts';
import { createEntryClasses } from './stats.ts';
import { createFileStreams, type FileCalls } from './streams.ts';

type Call = (...args: unknown[]) => unknown;

const OPERATIONS = Object.entries<Operation>({
  ...PATH_OPERATIONS,
  ...FILE_OPERATIONS,
  ...DESCRIPTOR_OPERATIONS,
}).map(([name, operation]) => ({ name, syncName: `${name}Sync`, operation }));

const UNMODELLED = [
  ...[...UNMODELLED_IN_EVERY_FORM, 'fchmod', 'fchown', 'futimes', 'readv'].flatMap((name) => [
    name,
    `${name}Sync`,
  ]),
  ...['watch', 'watchFile', 'unwatchFile', 'openAsBlob', 'Dir'],
];

/** Runs an operation's trips on the spot. */
function syncForm(runtime: NodeRuntime, name: string, operation: Operation): Call {
  const api = `fs.${name}`;
  return (...args) => {
    const { files, trips } = operation(contextFor(runtime, 'sync'), ...args);
    runtime.beforeSyncCall(files, api);
    // The threads go on working, so one can find a file emptied and not yet written.
    const written = files.filter(({ writes }) => writes);
    const isContested = (): boolean =>
      runtime.loop.pool.onThreads.some(
        (job) => job.trip.touchesFiles && !job.worked && conflict(written, job.files),
      );
    for (let made = 0; ; made++) {
      const step = trips.next();
      if (step.done) return step.value;
      if (made > 0 && step.value.touchesFiles && isContested()) runtime.beforeSyncCall(files, api);
    }
  };
}

function callbackForm(runtime: NodeRuntime, name: string, operation: Operation): Call {
  return (...args) => {
    const last = args.findLastIndex((arg) => typeof arg === 'function');
    const given = last < 0 ? missingCallback(name, args) : args[last];
    validateFunction(given, 'cb');
    const callback = given as Call;
    const work = operation(
      contextFor(runtime, 'callback'),
      ...(last < 0 ? args : args.slice(0, last)),
    );
    const { echo, signal } = work;
    const api = `fs.${name}`;
    if (signal?.aborted) callback(abortError(signal));
    else if (work.isEmpty) runtime.defer(() => callback(null, 0, echo?.value), api);
    else {
      submitWork(
        runtime,
        { ...work, api },
        (outcome) => {
          work.whenDone?.();
          if (outcome.failed)
            callback(withFrames(outcome.error, ''), ...(echo ? [0, echo.value] : []));
          else if (outcome.result === undefined) callback(null);
          else callback(null, outcome.result, ...(echo ? [echo.value] : []));
        },
        given,
      );
    }
  };
}

/** What Node takes for the callback when it was given no function. Only `close` can do without. */
function missingCallback(name: string, args: unknown[]): unknown {
  if (name !== 'close')
    return name.endsWith('File') ? args[name === 'readFile' ? 1 : 2] : undefined;
  return (error: unknown): void => {
    if (error) throw error;
  };
}

export function createFs(runtime: NodeRuntime): object {
  const calls: Record<string, Call> = {};
  for (const { name, syncName, operation } of OPERATIONS) {
    calls[name] = callbackForm(runtime, name, operation);
    calls[syncName] = syncForm(runtime, syncName, operation);
  }
  const { access, read, write } = calls as Record<keyof FileCalls | 'access', Call>;
  const accessSync = syncForm(runtime, 'existsSync', PATH_OPERATIONS.access);
  Object.assign(read, { [PROMISIFY_NAMES]: ['bytesRead', 'buffer'] });
  Object.assign(write, { [PROMISIFY_NAMES]: ['bytesWritten', 'buffer'] });

  Object.assign(calls.realpath as Call, {
    native: callbackForm(runtime, 'realpath.native', nativeRealpath),
  });
  Object.assign(calls.realpathSync as Call, {
    native: syncForm(runtime, 'realpathSync.native', nativeRealpath),
  });

  function exists(path: unknown, callback: Callback): void {
    validateFunction(callback, 'cb');
    try {
      access(path, (error: unknown) => (callback as Call)(!error));
    } catch (error) {
      rethrowHalt(error);
      (callback as Call)(false);
    }
  }
  Object.assign(exists, {
    [PROMISIFY]: (path: unknown) =>
      new runtime.language.Promise((resolve) => exists(path, resolve)),
  });

  let streams: ReturnType<typeof createFileStreams> | undefined;
  const fileStreams = () => (streams ??= createFileStreams(runtime, fs as unknown as FileCalls));
  const fs: object = Object.assign(
    {
      get promises() {
        return runtime.use(createFsPromises);
      },
      get Stats() {
        return runtime.use(createEntryClasses).Stats;
      },
      get Dirent() {
        return runtime.use(createEntryClasses).Dirent;
      },
      get ReadStream() {
        return fileStreams().ReadStream;
      },
      get WriteStream() {
        return fileStreams().WriteStream;
      },
      constants: { ...CONSTANTS },
      createReadStream: (path: unknown, options: unknown) =>
        new (fileStreams().ReadStream)(path, options),
      createWriteStream: (path: unknown, options: unknown) =>
        new (fileStreams().WriteStream)(path, options),
      exists,
      existsSync(path: unknown): boolean {
        try {
          accessSync(path);
          return true;
        } catch (error) {
          rethrowHalt(error);
          if (Object(error).code === 'ERR_INVALID_ARG_TYPE') warnOfDeprecation(runtime, 'DEP0187');
          return false;
        }
      },
    },
    calls,
  );
  const accessModes = ['F_OK', 'R_OK', 'W_OK', 'X_OK'] as const;
  // Node 24 warns of these, and Node 26 has dropped them.
  const { major } = runtime.profile;
  if (major < 24)
    Object.assign(fs, Object.fromEntries(accessModes.map((name) => [name, CONSTANTS[name]])));
  else if (major < 26) withUnmodelledValues(runtime, 'fs', fs, accessModes);
  return withUnmodelled(runtime, 'fs', fs, UNMODELLED);
}
