/** The operations on a whole file. They open it, work and close it, each in a trip of its own. */
import type { Trips } from '../../../libuv/job.ts';
import { abortError, nodeError, rethrowHalt, validateBoolean } from '../../base/errors.ts';
import { bytesOf, encoded, toBytes } from '../buffer/buffer.ts';
import {
  CONSTANTS,
  checkPermissions,
  type Options,
  readFlags,
  readLength,
  readMode,
  readOptions,
  readPath,
} from './arguments.ts';
import { copyTree } from './copying.ts';
import { ownDescriptor, printing } from './descriptor-operations.ts';
import { Inode } from './inode.ts';
import { type Context, type Operation, oneTrip, reads, TOUCH, writes } from './operation.ts';

/** Large files are read in pieces, so that one cannot hold a thread for long. */
const PIECE = 512 * 1024;

/** A path, or a descriptor that the program opened itself and will close. */
type Target = string | number;

function readTarget(context: Context, file: unknown): Target {
  return Number.isInteger(file) ? ownDescriptor(context, file) : readPath(file);
}

function* withOpenFile<Result>(
  { descriptors }: Context,
  target: Target,
  flags: number,
  use: (fd: number) => Trips<Result>,
): Trips<Result> {
  if (typeof target === 'number') return yield* use(target);
  yield TOUCH;
  const fd = descriptors.open(target, flags);
  let finish: () => Result;
  try {
    const result = yield* use(fd);
    finish = () => result;
  } catch (error) {
    rethrowHalt(error);
    finish = () => {
      throw error;
    };
  }
  yield {};
  descriptors.close(fd);
  return finish();
}

/** Does the work of the first `count` trips in one. */
function* merged<Result>(trips: Trips<Result>, count: () => number): Trips<Result> {
  yield TOUCH;
  const merging = count();
  for (let done = 0; done < merging; done++) {
    const step = trips.next();
    if (step.done) return step.value;
  }
  return yield* trips;
}

function* readAll(context: Context, fd: number, { encoding, signal }: Options): Trips<unknown> {
  const { descriptors, form, runtime } = context;
  yield TOUCH;
  const { size } = descriptors.inodeOf(fd, 'fstat');
  const untilEmpty =
    size === 0 || (form === 'promise' && runtime.profile.modules.readFileAsksForEnd);
  const contents = new Inode(0, false, 0);
  for (;;) {
    if (signal?.aborted) throw abortError(signal);
    yield TOUCH;
    const piece = descriptors.read(fd, untilEmpty ? PIECE : Math.min(PIECE, size - contents.size));
    contents.write(contents.size, piece, 0);
    if (piece.length === 0 || (!untilEmpty && contents.size === size)) break;
  }
  return encoded(runtime, contents.read(0, contents.size), encoding);
}

function* writeAll(context: Context, fd: number, bytes: Uint8Array, options: Options): Trips<void> {
  // Only the promise form writes in pieces, and so makes no trip for an empty file.
  const inPieces = context.form === 'promise';
  const step = inPieces ? PIECE : bytes.length + 1;
  for (let start = 0; start < bytes.length || (start === 0 && !inPieces); start += step) {
    if (options.signal?.aborted) throw abortError(options.signal);
    yield TOUCH;
    context.descriptors.write(fd, bytes.subarray(start, start + step));
  }
  if (options.flush) yield {};
}

function* thenCheck<Result>(trips: Trips<Result>, signal: AbortSignal | undefined): Trips<Result> {
  const result = yield* trips;
  if (signal?.aborted) throw abortError(signal);
  return result;
}

function isOneTrip({ runtime, form }: Context, target: Target): target is string {
  return (
    form !== 'sync' && runtime.profile.modules.wholeFileInOneTrip && typeof target === 'string'
  );
}

function writeFile(defaultFlag: string): Operation {
  return (context, file, data, given) => {
    const options = readOptions(given);
    const { encoding, flag, flush, signal } = options;
    validateBoolean(flush ?? false, 'options.flush');
    const iterable = Symbol.asyncIterator in Object(data) || Symbol.iterator in Object(data);
    if (
      context.form === 'promise' &&
      iterable &&
      typeof data !== 'string' &&
      !ArrayBuffer.isView(data)
    ) {
      context.runtime.unmodelled('fs.promises.writeFile from an iterable');
    }
    if (typeof data === 'string' && String(encoding) === 'buffer') {
      throw nodeError(TypeError, 'ERR_UNKNOWN_ENCODING', 'Unknown encoding: buffer');
    }
    // Node reads a buffer only when it comes to write, which is a trip later.
    const bytes = ArrayBuffer.isView(data) ? bytesOf(data) : toBytes(data, 'data', encoding);
    const printed = printing(context, file, bytes);
    if (printed) return printed;
    const target = readTarget(context, file);
    checkPermissions(context, options.mode);
    const trips = withOpenFile(context, target, readFlags(flag ?? defaultFlag), (fd) =>
      writeAll(context, fd, bytes, options),
    );
    const inOne =
      isOneTrip(context, target) && !flush && (context.form !== 'promise' || bytes.length <= PIECE);
    return {
      files:
        typeof target === 'number'
          ? context.descriptors.accesses(target, true)
          : writes(context, target),
      trips: inOne
        ? thenCheck(
            merged(trips, () => Infinity),
            signal,
          )
        : trips,
      signal,
      sharesMemory: typeof data !== 'string',
      lent: data,
      isEmpty: context.form === 'promise' && typeof target === 'number' && bytes.length === 0,
    };
  };
}

export const FILE_OPERATIONS = {
  writeFile: writeFile('w'),
  appendFile: writeFile('a'),
  cp: copyTree,

  readFile(context, file, given) {
    const options = readOptions(given);
    const target = readTarget(context, file);
    const { disk, descriptors } = context;
    const flags = readFlags(options.flag ?? 'r');
    const trips = withOpenFile(context, target, flags, (fd) => readAll(context, fd, options));
    const { signal } = options;
    if (typeof target === 'number')
      return { files: descriptors.accesses(target, false), trips, signal };
    // For a large file, the one trip covers only `open` and `fstat`.
    const isLarge = () =>
      disk.has(target) && disk.get({ syscall: 'open', path: target }).size > PIECE;
    const inOne = () => merged(trips, () => (isLarge() ? 2 : Infinity));
    return {
      files: flags === 0 ? reads(context, target) : writes(context, target),
      trips: isOneTrip(context, target) ? inOne() : trips,
      signal,
    };
  },

  truncate(context, file, length) {
    const { form, runtime } = context;
    if (typeof file === 'number' && form !== 'promise')
      runtime.unmodelled('fs.truncate of a descriptor');
    const path = readPath(file);
    // The sync and promise forms open the file before they check the length, so a bad length would
    // fail later than it does here.
    if (form !== 'callback' && !Number.isInteger(length ?? 0)) {
      runtime.unmodelled('fs.truncate to a length that is not an integer');
    }
    const size = readLength(length);
    const trips = withOpenFile(context, path, CONSTANTS.O_RDWR, (fd) =>
      oneTrip(() => context.descriptors.truncate(fd, size)),
    );
    return { files: writes(context, path), trips };
  },

  copyFile(context, from, to, mode) {
    const { disk } = context;
    const call = { syscall: 'copyfile', path: readPath(from, 'src'), dest: readPath(to, 'dest') };
    const bits = readMode(mode);
    const trips = oneTrip(() => disk.copy(call, (bits & CONSTANTS.COPYFILE_EXCL) !== 0));
    return { files: [...reads(context, call.path), ...writes(context, call.dest)], trips };
  },
} satisfies Record<string, Operation>;
