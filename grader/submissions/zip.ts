import { isUtf8 } from 'node:buffer';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { InputError } from '../input-error.ts';
import { isClutter, refusedFile, TABLE, type TreeFile, type TreeFolder, ZIP } from './file-tree.ts';
import { LIMITS, requireSize } from './limits.ts';

/** What a zip, with any inside it, may unpack to, and has unpacked to so far. */
export interface ZipBudget {
  readonly limit: number;
  bytes: number;
}

type EntryFilter = (entry: UnzipFileInfo) => boolean;

/** Refuses a zip from its directory alone, before anything is unpacked. */
export function requireModestZip(
  bytes: Uint8Array,
  budget: ZipBudget,
  counts: EntryFilter = () => true,
): void {
  let entries = 0;
  let unpacked = budget.bytes;
  unzip(bytes, (entry) => {
    if (counts(entry)) unpacked += sizeOf(entry);
    if (++entries <= LIMITS.zipEntries) return false;
    throw new InputError(`The zip has over ${LIMITS.zipEntries} files, the limit. Split it.`);
  });
  requireSize(unpacked, budget.limit, 'Unpacked, the file');
  budget.bytes = unpacked;
}

const sizeOf = ({ size, originalSize }: UnzipFileInfo): number => Math.max(size, originalSize);

/** One student's huge file stays packed, and so does not cost the class its download. */
function mayBeRead(entry: UnzipFileInfo): boolean {
  const size = sizeOf(entry);
  if (size <= LIMITS.exportBytes) return true;
  return size <= LIMITS.tableBytes && (TABLE.test(entry.name) || ZIP.test(entry.name));
}

export function zipFolder(zip: TreeFile, budget: ZipBudget): TreeFolder {
  const bytes = zip.read(LIMITS.zipBytes);
  requireModestZip(bytes, budget, mayBeRead);
  const sizes = new Map<string, number>();
  const contents = unzip(bytes, (entry) => {
    sizes.set(entry.name, sizeOf(entry));
    return mayBeRead(entry);
  });
  const root = emptyFolder(zip.name.replace(ZIP, ''), zip.path);
  const folders = new Map<string, TreeFolder>();
  const folderAt = (names: readonly string[]): TreeFolder => {
    const name = names.at(-1);
    if (name === undefined) return root;
    const path = `${zip.path}/${names.join('/')}`;
    let folder = folders.get(path);
    if (!folder) {
      folder = emptyFolder(name, path);
      folders.set(path, folder);
      folderAt(names.slice(0, -1)).folders.push(folder);
    }
    return folder;
  };
  for (const [stored, size] of sizes) {
    const entry = entryName(stored);
    const path = `${zip.path}/${entry}`;
    const names = entry.split('/').filter((name) => name !== '' && name !== '.');
    if (names.includes('..') || /^(\/|[a-z]:)/i.test(entry) || names.length > LIMITS.folderDepth) {
      root.files.push(refusedFile('.', path, 'Its path leads outside the zip, or is too deep.'));
    } else if (names.some(isClutter)) continue;
    else if (entry.endsWith('/')) folderAt(names);
    else
      folderAt(names.slice(0, -1)).files.push(
        zipFile(names.at(-1) ?? '', path, size, contents[stored]),
      );
  }
  return root;
}

function emptyFolder(name: string, path: string): TreeFolder {
  return { name, path, files: [], folders: [] };
}

function zipFile(name: string, path: string, size: number, contents?: Uint8Array): TreeFile {
  return {
    name,
    path,
    read(limit) {
      requireSize(size, limit, 'The file');
      if (contents) return contents;
      throw new InputError('The file is too large to unpack. Take it out of the zip.');
    },
  };
}

export function unzip(bytes: Uint8Array, filter: EntryFilter): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `The file is damaged or has a password (${(error as Error).message}). Download or save it again.`,
    );
  }
}

/** Canvas and macOS write UTF-8 names without saying so, and Windows writes backslashes. */
function entryName(stored: string): string {
  const name = stored.replaceAll('\\', '/');
  if (!/\P{ASCII}/u.test(name)) return name;
  const bytes = Buffer.from(name, 'latin1');
  return bytes.toString('latin1') === name && isUtf8(bytes) ? bytes.toString() : name;
}
