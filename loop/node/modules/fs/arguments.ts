/** Reading the arguments that `fs` functions share. */
import {
  invalidArgType,
  invalidArgValue,
  nodeError,
  validateAbortSignal,
  validateInteger,
} from '../../errors.ts';
import { isEncoding, toText } from '../buffer.ts';

export const CONSTANTS = {
  ...{ F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4, COPYFILE_EXCL: 1, COPYFILE_FICLONE: 2 },
  ...{ O_RDONLY: 0, O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128 },
  ...{ O_TRUNC: 512, O_APPEND: 1024, O_NONBLOCK: 2048, O_SYNC: 1_052_672 },
  ...{ S_IFMT: 0o170000, S_IFREG: 0o100000, S_IFDIR: 0o40000, S_IFLNK: 0o120000 },
};

export interface Options {
  readonly encoding?: BufferEncoding;
  readonly flag?: string | number;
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
  if (typeof path === 'string') return path;
  if (path instanceof Uint8Array) return toText(path);
  const { href, protocol, pathname } = Object(path) as Partial<URL>;
  if (!href || !pathname) throw invalidArgType(name, ['string', 'Buffer', 'URL'], path);
  if (protocol === 'file:') return decodeURIComponent(pathname);
  throw nodeError(TypeError, 'ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
}

export function readDescriptor(fd: unknown): number {
  validateInteger(fd, 'fd', 0, 2 ** 31 - 1);
  return fd;
}

/** Undefined means wherever the descriptor stands. */
export function readPosition(position: unknown): number | undefined {
  const isNumber = typeof position === 'number' || typeof position === 'bigint';
  return isNumber && position >= 0 ? Number(position) : undefined;
}

export function readFlags(flags: unknown): number {
  if (typeof flags === 'number') return flags;
  if (typeof flags !== 'string' || !/^(rs?|sr|[wa]x?|x[wa]|as|sa)\+?$/.test(flags)) {
    throw invalidArgValue('flags', flags);
  }
  const { O_APPEND, O_CREAT, O_EXCL, O_RDWR, O_TRUNC, O_WRONLY } = CONSTANTS;
  const when = (letter: string, bits: number): number => (flags.includes(letter) ? bits : 0);
  const mode = when('+', O_RDWR) || when('w', O_WRONLY) || when('a', O_WRONLY);
  return mode | when('w', O_CREAT | O_TRUNC) | when('a', O_CREAT | O_APPEND) | when('x', O_EXCL);
}
