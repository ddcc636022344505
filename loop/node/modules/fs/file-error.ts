import { defineHidden } from '../../base/errors.ts';

/** Linux's numbers, and libuv's words. */
const ERRORS = {
  EBADF: [-9, 'bad file descriptor'],
  EEXIST: [-17, 'file already exists'],
  EINVAL: [-22, 'invalid argument'],
  EISDIR: [-21, 'illegal operation on a directory'],
  ENOENT: [-2, 'no such file or directory'],
  ENOTDIR: [-20, 'not a directory'],
  ENOTEMPTY: [-39, 'directory not empty'],
} as const;

export type FileErrorCode = keyof typeof ERRORS;

/** A system call, with its paths as the program wrote them. */
export interface Call {
  readonly syscall: string;
  readonly path?: string;
  readonly dest?: string;
}

export function fileError(code: FileErrorCode, call: Call): Error {
  const [errno, description] = ERRORS[code];
  const path = call.path === undefined ? '' : ` '${call.path}'`;
  const dest = call.dest === undefined ? '' : ` -> '${call.dest}'`;
  const error = new Error(`${code}: ${description}, ${call.syscall}${path}${dest}`);
  return Object.assign(error, { errno, code }, call);
}

/** An error from the pool has no caller. `console.log` shows one with no frames in brackets. */
export function withFrames(error: unknown, frames: string): unknown {
  if (error instanceof Error && 'errno' in error) defineHidden(error, 'stack', `${error}${frames}`);
  return error;
}
