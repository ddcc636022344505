/** A zip as a tree of folders. An entry is unpacked only when it is read. */
import { isClutter, refusedFile, type TreeFile, type TreeFolder, ZIP } from './file-tree.ts';
import { LIMITS, requireSize } from './limits.ts';
import type { ZipEntry } from './zip-entries.ts';

/** Is told the size of each entry before it is unpacked, and throws to prevent that. */
export type Meter = (bytes: number) => void;

export async function zipFolder(
  zip: Pick<TreeFile, 'name' | 'path'>,
  bytes: Uint8Array,
  meter: Meter,
): Promise<TreeFolder> {
  const { zipEntries } = await import('./zip-entries.ts');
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
  for (const entry of await zipEntries(bytes)) {
    const path = `${zip.path}/${entry.name}`;
    const names = entry.name.split('/').filter((name) => name !== '' && name !== '.');
    const leadsOut = names.includes('..') || /^(\/|[a-z]:)/i.test(entry.name);
    if (!leadsOut && names.some(isClutter)) continue;
    if (leadsOut || names.length > LIMITS.folderDepth) {
      root.files.push(refusedFile('.', path, 'Its path leads outside the zip, or is too deep.'));
    } else if (entry.name.endsWith('/')) folderAt(names);
    else folderAt(names.slice(0, -1)).files.push(zipFile(names.at(-1) ?? '', path, entry, meter));
  }
  return root;
}

function emptyFolder(name: string, path: string): TreeFolder {
  return { name, path, files: [], folders: [] };
}

function zipFile(name: string, path: string, entry: ZipEntry, meter: Meter): TreeFile {
  let metered = false;
  return {
    name,
    path,
    read(limit) {
      requireSize(entry.size, limit, 'The file');
      if (!metered) meter(entry.size);
      metered = true;
      return entry.unpack();
    },
  };
}
