/** Folders and zips as one kind of tree. A zip is opened in memory, so no entry reaches the disk. */
import {
  closeSync,
  type Dirent,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { InputError } from '../common/input-error.ts';
import { LIMITS, requireSize } from './limits.ts';

export interface TreeFile {
  readonly name: string;
  /** For messages. */
  readonly path: string;
  /** For a Canvas upload, its number: a later upload has a higher one. */
  readonly upload?: number;
  /** Throws when the file is over `limit` bytes or cannot be read. */
  read(limit: number): Uint8Array;
}

export interface TreeFolder {
  readonly name: string;
  readonly path: string;
  readonly files: TreeFile[];
  readonly folders: TreeFolder[];
}

export const TABLE = /\.(csv|tsv|tab|xlsx|xlsm|xls|ods|numbers)$/i;
export const ZIP = /\.zip$/i;
export const EXPORT = /\.json$/i;

/** What editors, archivers and operating systems leave behind. */
export function isClutter(name: string): boolean {
  return /^(\.|~\$|(__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

export function refusedFile(name: string, path: string, cause: string): TreeFile {
  return {
    name,
    path,
    read() {
      throw new InputError(cause);
    },
  };
}

export function diskFile(path: string): TreeFile {
  return {
    name: basename(path),
    path,
    read(limit) {
      requireSize(statSync(path).size, limit, 'The file');
      return readFileSync(path);
    },
  };
}

const smallFile = new Uint8Array(4096);

/** A class is tens of thousands of tiny files, and asking each for its size would cost a third. */
function listedFile(name: string, path: string): TreeFile {
  return {
    name,
    path,
    read(limit) {
      const descriptor = openSync(path, 'r');
      try {
        const length = readSync(descriptor, smallFile);
        return length < smallFile.length ? smallFile.slice(0, length) : diskFile(path).read(limit);
      } finally {
        closeSync(descriptor);
      }
    },
  };
}

/** `skip` holds absolute paths to leave out. Links are never followed. */
export function diskFolder(path: string, skip: ReadonlySet<string>): TreeFolder {
  const visit = (shown: string, absolute: string, depth: number): TreeFolder => {
    const folder: TreeFolder = { name: basename(absolute), path: shown, files: [], folders: [] };
    const refuse = (name: string, cause: string) =>
      folder.files.push(refusedFile(name, join(shown, name), cause));
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(absolute, { withFileTypes: true });
    } catch (error) {
      refuse('.', `The folder cannot be opened (${(error as NodeJS.ErrnoException).code}).`);
    }
    const prefix = shown.endsWith(sep) ? shown : shown + sep;
    for (const entry of entries) {
      const { name } = entry;
      const inside = absolute + sep + name;
      if (isClutter(name) || skip.has(inside)) continue;
      if (entry.isFile()) folder.files.push(listedFile(name, prefix + name));
      else if (!entry.isDirectory()) {
        refuse(name, 'It is a link or a device, which is never followed. Hand in the file itself.');
      } else if (depth < LIMITS.folderDepth) {
        folder.folders.push(visit(prefix + name, inside, depth + 1));
      } else refuse(name, `Folders are read ${LIMITS.folderDepth} deep. Move the answers up.`);
    }
    return folder;
  };
  return visit(path, resolve(path), 0);
}

/** The folder's own files come last, so that they win over copies in its subfolders. */
export function filesUnder(folder: TreeFolder): TreeFile[] {
  return [...byName(folder.folders).flatMap(filesUnder), ...byName(folder.files)];
}

/** The order of a listing differs between systems, and the result must not. */
export function byName<Entry extends { name: string }>(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}
