/** The operations that open a file or take its descriptor. Each is one trip. */
import { invalidArgType, outOfRange, validateInteger } from '../../base/errors.ts';
import { isOwn, own } from '../../base/tracked.ts';
import {
  BINARY_TYPES,
  bytesOf,
  createBuffer,
  isEncoding,
  toBytes,
  toText,
} from '../buffer/buffer.ts';
import {
  checkPermissions,
  readDescriptor,
  readFlags,
  readLength,
  readPath,
  readPosition,
} from './arguments.ts';
import {
  type Context,
  type FileWork,
  type Operation,
  oneTrip,
  reads,
  writes,
} from './operation.ts';
import { statsOf } from './path-operations.ts';

const DEFAULT_READ_BYTES = 16_384;

interface Range {
  readonly buffer?: unknown;
  readonly offset?: unknown;
  readonly length?: unknown;
  readonly position?: unknown;
}

/**
 * Checks a descriptor argument. 0, 1 and 2 are refused, since stdin, stdout and stderr are not
 * files of the in-memory disk.
 */
export function ownDescriptor({ runtime }: Context, given: unknown): number {
  const fd = readDescriptor(given);
  return fd > 2 ? fd : runtime.unmodelled(`fs calls on descriptor ${fd}`);
}

/** Writing to descriptor 1 or 2 prints, if it is done on the main thread. */
export function printing(
  { form, runtime }: Context,
  fd: unknown,
  bytes: Uint8Array,
  result?: number,
): FileWork | undefined {
  if (form !== 'sync' || (fd !== 1 && fd !== 2)) return undefined;
  runtime.print(fd === 1 ? 'stdout' : 'stderr', toText(bytes));
  return { files: [], trips: oneTrip(() => result) };
}

/** The range may come as three arguments or as one object. */
function readRange([offset, length, position]: unknown[]): Range {
  return typeof offset === 'object' && offset !== null ? offset : { offset, length, position };
}

function partOf(buffer: unknown, range: Range, types: readonly string[]): Uint8Array {
  if (!ArrayBuffer.isView(buffer)) throw invalidArgType('buffer', types, buffer);
  const offset = range.offset ?? 0;
  validateInteger(offset, 'offset', 0);
  const room = buffer.byteLength - offset;
  const length = typeof range.length === 'number' ? range.length : room;
  if (length < 0 || length > room)
    throw outOfRange('length', length < 0 ? '>= 0' : `<= ${room}`, length);
  return bytesOf(buffer).subarray(offset, offset + length);
}

function onDescriptor(
  changes: boolean,
  act: (context: Context, fd: number, arg: unknown) => unknown,
) {
  return (context: Context, given: unknown, arg?: unknown): FileWork => {
    const fd = ownDescriptor(context, given);
    const trips = oneTrip(() => act(context, fd, arg));
    return { files: context.descriptors.accesses(fd, changes), trips };
  };
}

function writing(context: Context, fd: unknown, bytes: Uint8Array, position: unknown): FileWork {
  const write = onDescriptor(true, ({ descriptors }, open) =>
    descriptors.write(open, bytes, readPosition(position)),
  );
  return write(context, fd);
}

export const DESCRIPTOR_OPERATIONS = {
  open(context, file, given, mode) {
    const path = readPath(file);
    const flags = readFlags(given ?? 'r');
    checkPermissions(context, mode);
    const held = context.runtime.chance.constant("a file descriptor's number", 0, 0, 100);
    const trips = oneTrip(() => context.descriptors.open(path, flags, held));
    return { files: flags === 0 ? reads(context, path) : writes(context, path), trips };
  },

  close: onDescriptor(false, ({ descriptors }, fd) => descriptors.close(fd)),
  fsync: onDescriptor(false, ({ descriptors }, fd) => void descriptors.inodeOf(fd, 'fsync')),
  fdatasync: onDescriptor(
    false,
    ({ descriptors }, fd) => void descriptors.inodeOf(fd, 'fdatasync'),
  ),
  ftruncate(context, given, length) {
    const size = readLength(length);
    return onDescriptor(true, ({ descriptors }, fd) => descriptors.truncate(fd, size))(
      context,
      given,
    );
  },
  fstat: onDescriptor(false, (context, fd, options) =>
    statsOf(context, context.descriptors.inodeOf(fd, 'fstat'), options),
  ),

  read(context, fd, ...args) {
    const bufferFirst = ArrayBuffer.isView(args[0]) || (args.length > 1 && args[1] !== undefined);
    if (!bufferFirst && args[0] !== undefined && typeof args[0] !== 'object') {
      context.runtime.unmodelled('fs.read into something that is not a buffer');
    }
    const range = readRange(bufferFirst ? args.slice(1) : args);
    const position = range.position ?? -1;
    // Whether Node objects, and in which words, depends on its version and on the form.
    if (!(typeof position === 'bigint' || Number.isInteger(position)) || Number(position) < -1) {
      context.runtime.unmodelled('fs.read at a position that is not valid');
    }
    const fresh = () => own(context.runtime.use(createBuffer).Buffer.alloc(DEFAULT_READ_BYTES));
    const buffer = bufferFirst ? args[0] : (range.buffer ?? fresh());
    const target = partOf(buffer, range, BINARY_TYPES.slice(1));
    const read = onDescriptor(false, ({ descriptors }, open) => {
      const bytes = descriptors.read(open, target.length, readPosition(range.position));
      target.set(bytes);
      return bytes.length;
    });
    const echo = { count: 'bytesRead', name: 'buffer', value: buffer };
    const isWatched = !isOwn(Object(buffer));
    return { ...read(context, fd), echo, isWatched, isEmpty: target.length === 0 };
  },

  write(context, fd, data, ...args) {
    const isText = typeof data === 'string';
    const range = isText ? { position: args[0] } : readRange(args);
    if (
      ArrayBuffer.isView(data) &&
      typeof range.offset === 'number' &&
      range.offset > data.byteLength
    ) {
      throw outOfRange('offset', `<= ${data.byteLength}`, range.offset);
    }
    const bytes = isText
      ? toBytes(data, 'buffer', isEncoding(args[1]) ? args[1] : undefined)
      : partOf(data, range, BINARY_TYPES);
    const echo = { count: 'bytesWritten', name: 'buffer', value: data };
    const printed = printing(context, fd, bytes, bytes.length);
    const isEmpty = context.form === 'promise' && !isText && Object(data).byteLength === 0;
    const loan = isText ? {} : { lent: data, readInPlace: bytes };
    return printed ?? { ...writing(context, fd, bytes, range.position), ...loan, echo, isEmpty };
  },

  writev(context, fd, buffers, position) {
    if (!Array.isArray(buffers)) throw invalidArgType('buffers', 'an ArrayBufferView[]', buffers);
    const { Buffer } = context.runtime.use(createBuffer);
    const bytes = Buffer.concat(buffers.map((buffer) => toBytes(buffer, 'buffers')));
    const echo = { count: 'bytesWritten', name: 'buffers', value: buffers };
    return {
      ...writing(context, fd, bytes, position),
      echo,
      lent: buffers,
      isEmpty: buffers.length === 0,
    };
  },
} satisfies Record<string, Operation>;
