import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { InputError } from './input-error.ts';
import { isSystemError, systemCause } from './system-error.ts';

export const MEBIBYTE = 1024 * 1024;

/** Runs a file operation, and turns a system error into one for people. */
export function withFile<T>(verb: 'read' | 'write', path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new InputError(`Cannot ${verb} ${path}: ${systemCause(error)}.`);
  }
}

/** A byte-order mark, as PowerShell and Notepad write, outranks `encoding`. */
export function decodeText(
  bytes: Uint8Array,
  what: string,
  encoding = 'utf-8',
  orElse = '',
): string {
  const used = getBOMEncoding(bytes) ?? encoding;
  try {
    return new TextDecoder(used, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(
      `${what} is not valid ${used.toUpperCase()} text. Save it as UTF-8 ("CSV UTF-8" in Excel)${orElse}.`,
    );
  }
}

export function readText(path: string, maxBytes = 64 * MEBIBYTE): string {
  return withFile('read', path, () => {
    if (statSync(path).size > maxBytes) {
      throw new InputError(
        `${path} is larger than the limit of ${maxBytes / MEBIBYTE} MiB. Is it the right file?`,
      );
    }
    return decodeText(readFileSync(path), path);
  });
}

export function readJson(path: string, maxBytes?: number): unknown {
  const text = readText(path, maxBytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${(error as Error).message}.`);
  }
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A folder's entries without the hidden ones, in the same order on every system. */
export function namesIn(folder: string): string[] {
  return withFile('read', folder, () => readdirSync(folder))
    .filter((name) => !name.startsWith('.'))
    .sort();
}

/** A large file comes in pieces, so that it is never in memory all at once. */
export type Content = string | Uint8Array | Iterable<string>;

export const OWNER_ONLY = 0o600;

/** Joins small pieces, since each write has a cost of its own. */
export function* batches(content: Content): Generator<string | Uint8Array> {
  if (typeof content === 'string' || content instanceof Uint8Array) return yield content;
  let batch = '';
  for (const piece of content) {
    batch += piece;
    if (batch.length < MEBIBYTE / 16) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

export function writeContent(path: string, content: Content, mode?: number): void {
  const descriptor = openSync(path, 'w', mode);
  try {
    for (const batch of batches(content)) writeFileSync(descriptor, batch);
  } finally {
    closeSync(descriptor);
  }
}

export interface WriteOptions {
  readonly mode?: number;
  /** Is given the file that is about to be replaced, once the new one is safely written. */
  readonly beforeReplacing?: (path: string) => void;
}

/** Writes a file whole or not at all, and makes its folder if need be. */
export function writeWhole(path: string, content: Content, options: WriteOptions = {}): void {
  withFile('write', path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
    if (existing && !existing.isFile()) return writeContent(path, content);
    const target = existing ? realpathSync(path) : path;
    const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeContent(draft, content, options.mode ?? existing?.mode);
      if (existing) options.beforeReplacing?.(target);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** The files in and below a folder, as `namesIn` orders them. A file stands for itself. */
export function pathsUnder(path: string): string[] {
  return isFolder(path) ? namesIn(path).flatMap((name) => pathsUnder(join(path, name))) : [path];
}
