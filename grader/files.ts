import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from './input-error.ts';

export const MEBIBYTE = 1024 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'it does not exist. Check the path',
  EISDIR: 'it is a folder. Name a file',
  ENOTDIR: 'a file is in the place of a folder. Check the path',
  EEXIST: 'a file is in the place of a folder. Check the path',
  EACCES: 'permission was denied. Check its owner and mode',
  EPERM: 'permission was denied. Close any program that has it open',
  EBUSY: 'another program has it open. Close that program',
  ENOSPC: 'the disk is full. Free some space',
};

/** Runs a file operation, and turns a system error into one for people. */
export function withFile<T>(verb: 'read' | 'write', path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(`Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`);
  }
}

/** UTF-8, or the UTF-16 that a byte-order mark announces, as PowerShell and Notepad write. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function readText(path: string, maxBytes = 64 * MEBIBYTE): string {
  return withFile('read', path, () => {
    if (statSync(path).size > maxBytes) {
      throw new InputError(
        `${path} is larger than the limit of ${maxBytes / MEBIBYTE} MiB. Is it the right file?`,
      );
    }
    return decodeText(readFileSync(path));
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

/** Writes a file whole or not at all, and makes its folder if need be. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  withFile('write', path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    const target = existing ? realpathSync(path) : path;
    const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(draft, content, { mode: existing?.mode });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
