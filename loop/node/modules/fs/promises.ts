/**
 * `fs/promises`. Node spends a few promise jobs between a call's last trip and its result, but the
 * queues are empty then and nothing of the program's can run among them, so they are left out.
 */
import { abortError } from '../../errors.ts';
import type { Runtime } from '../../runtime.ts';
import { withUnmodelled } from '../../unmodelled.ts';
import { createEventEmitter } from '../events/emitter.ts';
import { ASYNC_DISPOSE } from '../symbols.ts';
import { CONSTANTS } from './arguments.ts';
import { DESCRIPTOR_OPERATIONS } from './descriptor-operations.ts';
import { withFrames } from './file-error.ts';
import { FILE_OPERATIONS } from './file-operations.ts';
import { contextFor, type Operation } from './operation.ts';
import { PATH_OPERATIONS } from './path-operations.ts';

export const UNMODELLED_IN_EVERY_FORM = [
  ...['chmod', 'chown', 'cp', 'glob', 'lchown', 'link', 'lutimes', 'mkdtempDisposable'],
  ...['opendir', 'readlink', 'statfs', 'symlink', 'utimes'],
];
const UNMODELLED_METHODS = [
  ...['chmod', 'chown', 'createReadStream', 'createWriteStream', 'readableWebStream'],
  ...['readLines', 'readv', 'utimes'],
];

const { open, close, fstat, fsync, fdatasync, ftruncate, read, write, writev } =
  DESCRIPTOR_OPERATIONS;
const { readFile, writeFile } = FILE_OPERATIONS;
const HANDLE_METHODS: Record<string, Operation> = {
  ...{ read, write, writev, readFile, writeFile, appendFile: writeFile },
  ...{ stat: fstat, sync: fsync, datasync: fdatasync, truncate: ftruncate },
};

/** `finish` makes the promise's value from the operation's result. */
function start(
  runtime: Runtime,
  api: string,
  operation: Operation,
  args: unknown[],
  finish = (result: unknown): unknown => result,
): Promise<unknown> {
  return new runtime.language.Promise((resolve, reject) => {
    const work = operation(contextFor(runtime, 'promise'), ...args);
    const { echo, signal } = work;
    const succeed = (result: unknown): void => {
      const pair = echo && { __proto__: null, [echo.count]: result, [echo.name]: echo.value };
      resolve(pair ?? finish(result));
    };
    if (signal?.aborted) reject(abortError(signal));
    else if (work.isEmpty) succeed(0);
    else {
      runtime.submit({ ...work, api }, (outcome) => {
        if (!outcome.failed) succeed(outcome.result);
        else reject(withFrames(outcome.error, `\n    at async ${api} (node:internal/fs/promises)`));
      });
    }
  });
}

function createFileHandle(runtime: Runtime) {
  const { language } = runtime;

  class FileHandle extends runtime.use(createEventEmitter) {
    #fd: number;
    #callsInFlight = 0;
    #closing: Promise<unknown> | undefined;
    #closeWhenIdle: (() => void) | undefined;

    constructor(fd: number) {
      super();
      this.#fd = fd;
    }

    get fd(): number {
      return this.#fd;
    }

    /** Waits for the calls that are under way. It is bound, as Node's is. */
    close = (): Promise<unknown> => {
      if (this.#fd === -1) return language.Promise.resolve();
      if (this.#closing) return this.#closing;
      this.#closing = new language.Promise((resolve) => {
        this.#closeWhenIdle = () => {
          resolve(start(runtime, 'filehandle.close', close, [this.#fd]));
          this.#fd = -1;
        };
      });
      if (this.#callsInFlight === 0) this.#closeWhenIdle?.();
      this.emit('close');
      return this.#closing;
    };

    [ASYNC_DISPOSE](): Promise<unknown> {
      return this.close();
    }

    static run(handle: FileHandle, name: string, args: unknown[]): Promise<unknown> {
      if (handle.#fd === -1) {
        const syscall = /^(stat|sync|datasync|truncate)$/.test(name) ? `f${name}` : name;
        const error = Object.assign(new Error('file closed'), { code: 'EBADF', syscall });
        return language.Promise.reject(error);
      }
      handle.#callsInFlight++;
      const operation = HANDLE_METHODS[name] as Operation;
      return start(runtime, `filehandle.${name}`, operation, [handle.#fd, ...args]).finally(() => {
        if (--handle.#callsInFlight === 0) handle.#closeWhenIdle?.();
      });
    }
  }

  for (const name of Object.keys(HANDLE_METHODS)) {
    Reflect.set(FileHandle.prototype, name, function (this: FileHandle, ...args: unknown[]) {
      return FileHandle.run(this, name, args);
    });
  }
  withUnmodelled(runtime, 'filehandle', FileHandle.prototype, UNMODELLED_METHODS);
  return FileHandle;
}

export function createFsPromises(runtime: Runtime): object {
  const promises: Record<string, unknown> = {
    constants: { ...CONSTANTS },
    open: (...args: unknown[]) =>
      start(
        runtime,
        'fs.promises.open',
        open,
        args,
        (fd) => new (runtime.use(createFileHandle))(Number(fd)),
      ),
  };
  for (const [name, operation] of Object.entries({ ...PATH_OPERATIONS, ...FILE_OPERATIONS })) {
    promises[name] = (...args: unknown[]) => {
      const [file, ...rest] = args;
      const FileHandle =
        typeof file === 'object' && name.endsWith('File') && runtime.use(createFileHandle);
      if (FileHandle && file instanceof FileHandle) return FileHandle.run(file, name, rest);
      // A bare descriptor is no path here: this form takes a FileHandle instead.
      return start(
        runtime,
        `fs.promises.${name}`,
        typeof file === 'number' ? open : operation,
        args,
      );
    };
  }
  return withUnmodelled(runtime, 'fs.promises', promises, [...UNMODELLED_IN_EVERY_FORM, 'watch']);
}
