/** Reading the arguments that `fs` functions share. */
import {
  invalidArgType,
  invalidArgValue,
  nodeError,
  validateAbortSignal,
  validateBoolean,
  validateInteger,
  validateObject,
} from '../../base/errors.ts';
import { isEncoding, toText } from '../buffer/buffer.ts';
import type { Disk } from './disk.ts';

export const CONSTANTS = {
  ...{ F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4, COPYFILE_EXCL: 1, COPYFILE_FICLONE: 2 },
  ...{ O_RDONLY: 0, O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128 },
  ...{ O_TRUNC: 512, O_APPEND: 1024, O_NONBLOCK: 2048, O_SYNC: 1_052_672 },
  ...{ S_IFMT: 0o170000, S_IFREG: 0o100000, S_IFDIR: 0o40000, S_IFLNK: 0o120000 },
};

export interface Options {
  readonly encoding?: BufferEncoding;
  readonly flag?: string | number;
  readonly mode?: unknown;
  readonly flush?: boolean;
  readonly signal?: AbortSignal;
  readonly recursive?: boolean;
  readonly force?: boolean;
  readonly withFileTypes?: boolean;
  readonly throwIfNoEntry?: boolean;
  readonly bigint?: boolean;
}

/** A string stands for the encoding. */
export function readOptions(options: unknown): Options {
  if (options === undefined || options === null || typeof options === 'function') return {};
  if (typeof options !== 'string' && typeof options !== 'object') {
    throw invalidArgType('options', ['string', 'Object'], options);
  }
  const read: { encoding?: unknown; signal?: unknown } =
    typeof options === 'string' ? { encoding: options } : options;
  if (read.encoding && read.encoding !== 'buffer' && !isEncoding(read.encoding)) {
    throw invalidArgValue('encoding', read.encoding, 'is invalid encoding');
  }
  validateAbortSignal(read.signal, 'options.signal');
  return read as Options;
}

export function readPath(path: unknown, name = 'path'): string {
  const text = pathText(path, name);
  if (!text.includes('\0')) return text;
  throw invalidArgValue(name, path, 'must be a string, Uint8Array, or URL without null bytes');
}

function pathText(path: unknown, name: string): string {
  if (typeof path === 'string') return path;
  if (path instanceof Uint8Array) return toText(path);
  const { href, protocol, hostname, pathname } = Object(path) as Partial<URL>;
  if (!href || !pathname) throw invalidArgType(name, ['string', 'Buffer', 'URL'], path);
  if (protocol !== 'file:') {
    throw nodeError(TypeError, 'ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
  }
  if (hostname) {
    const message = 'File URL host must be "localhost" or empty on linux';
    throw nodeError(TypeError, 'ERR_INVALID_FILE_URL_HOST', message);
  }
  if (/%2f/i.test(pathname)) {
    const message = 'File URL path must not include encoded / characters';
    throw nodeError(TypeError, 'ERR_INVALID_FILE_URL_PATH', message);
  }
  return decodeURIComponent(pathname);
}

export function readDescriptor(fd: unknown): number {
  validateInteger(fd, 'fd', 0, 2 ** 31 - 1);
  return fd;
}

/** Permissions are not modelled, but they must be well formed. */
export function checkPermissions({ disk }: { disk: Disk }, mode: unknown, usual = 0o644): void {
  const isUsual = typeof mode === 'number' && (mode & 0o7777) === usual;
  disk.hasOwnModes ||= mode !== undefined && mode !== null && !isUsual;
  if (typeof mode !== 'string') validateInteger(mode ?? 0, 'mode', 0, 2 ** 32 - 1);
  else if (!/^[0-7]+$/.test(mode)) {
    throw invalidArgValue('mode', mode, 'must be a 32-bit unsigned integer or an octal string');
  }
}

/** The bits that `access` and `copyFile` take. */
export function readMode(mode: unknown): number {
  const bits = mode ?? 0;
  if (typeof bits !== 'number') {
    throw nodeError(TypeError, 'ERR_INVALID_ARG_TYPE', 'mode must be int32 or null/undefined');
  }
  if (bits >= 0 && bits <= 7) return bits;
  const range = Number.isFinite(bits) ? ': >= 0 && <= 7' : '';
  throw nodeError(RangeError, 'ERR_OUT_OF_RANGE', `mode is out of range${range}`);
}

/** The options of `rm` and `rmdir`. */
export interface Removal {
  readonly recursive: boolean;
  readonly force: boolean;
  readonly maxRetries: number;
}

export function readRemoval(options: unknown = {}): Removal {
  validateObject(options, 'options');
  const { recursive = false, force = false }: Options = options;
  validateBoolean(recursive, 'options.recursive');
  validateBoolean(force, 'options.force');
  const { retryDelay = 0, maxRetries = 0 } = options as Record<string, unknown>;
  validateInteger(retryDelay, 'options.retryDelay', 0, 2 ** 31 - 1);
  validateInteger(maxRetries, 'options.maxRetries', 0, 2 ** 32 - 1);
  return { recursive, force, maxRetries };
}

export function readLength(length: unknown = 0): number {
  validateInteger(length, 'len');
  return Math.max(length, 0);
}

/** Undefined means wherever the descriptor stands. */
export function readPosition(position: unknown): number | undefined {
  const isNumber = typeof position === 'number' || typeof position === 'bigint';
  return isNumber && position >= 0 ? Number(position) : undefined;
}

export function readFlags(flags: unknown): number {
  if (typeof flags === 'number') {
    validateInteger(flags, 'flags', -(2 ** 31), 2 ** 31 - 1);
    return flags;
  }
  if (typeof flags !== 'string' || !/^(rs?|sr|[wa]x?|x[wa]|as|sa)\+?$/.test(flags)) {
    throw invalidArgValue('flags', flags);
  }
  const { O_APPEND, O_CREAT, O_EXCL, O_RDWR, O_TRUNC, O_WRONLY } = CONSTANTS;
  const when = (letter: string, bits: number): number => (flags.includes(letter) ? bits : 0);
  const mode = when('+', O_RDWR) || when('w', O_WRONLY) || when('a', O_WRONLY);
  return mode | when('w', O_CREAT | O_TRUNC) | when('a', O_CREAT | O_APPEND) | when('x', O_EXCL);
}
