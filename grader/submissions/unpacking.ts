/** Opens zips within limits: one for a whole download, and a smaller one for each student in it. */

import { InputError } from '../common/input-error.ts';
import {
  filesUnder,
  isClutter,
  refusedFile,
  type TreeFile,
  type TreeFolder,
  ZIP,
} from './file-tree.ts';
import { describeSize, LIMITS, requireSize } from './limits.ts';
import { causeOf } from './sheet.ts';
import type { ZipEntry } from './zip-entries.ts';

/** Serves one file or folder that the instructor named. `depth` counts the zips on the way in. */
export class Unpacker {
  private left: number;

  constructor(limit = LIMITS.unzippedBytes) {
    this.left = limit;
  }

  /** The whole zip is then refused, or only the students who come last in it would lose out. */
  get overLimit(): boolean {
    return this.left < 0;
  }

  async open(zip: TreeFile, depth: number): Promise<TreeFolder> {
    if (depth >= LIMITS.zipDepth) {
      throw new InputError(`Zips inside zips are opened ${LIMITS.zipDepth} deep. Unpack this one.`);
    }
    const bytes = zip.read(depth === 0 ? LIMITS.zipBytes : LIMITS.unzippedBytes / 2);
    if (depth === 0) this.left += bytes.length;
    return zipFolder(zip, bytes, (size) => {
      this.left -= size;
      if (this.overLimit) throw new InputError(OVER_LIMIT);
    });
  }

  /** One student's files, with their zips opened. Past their limit, no more of them is read. */
  async filesOfStudent(files: readonly TreeFile[], depth: number): Promise<TreeFile[]> {
    let left: number = LIMITS.bytesOfStudent;
    const metered = (file: TreeFile): TreeFile => ({
      name: file.name,
      path: file.path,
      upload: file.upload,
      read(limit) {
        if (left < 0) throw new InputError(STUDENT_OVER_LIMIT);
        const bytes = file.read(Math.min(limit, LIMITS.bytesOfStudent));
        left -= bytes.length;
        return bytes;
      },
    });
    const found: TreeFile[] = [];
    const visit = async (inside: readonly TreeFile[], level: number): Promise<void> => {
      for (const file of inside.map(metered)) {
        if (!ZIP.test(file.name)) found.push(file);
        else {
          await this.open(file, level).then(
            (folder) => visit(filesUnder(folder), level + 1),
            (error) => found.push(refusedFile(file.name, file.path, causeOf(error))),
          );
        }
      }
    };
    await visit(files, depth);
    return found;
  }
}

export const OVER_LIMIT = `Unpacked, the file grows by more than the limit of ${describeSize(LIMITS.unzippedBytes)}. Split it, or leave out what is not an answer.`;

const STUDENT_OVER_LIMIT = `This student's files come to more than the limit of ${describeSize(LIMITS.bytesOfStudent)}. Leave out what is not an answer.`;

/** Is told the size of each entry before it is unpacked, and throws to prevent that. */
type Meter = (bytes: number) => void;

/** A zip as a tree of folders. An entry is unpacked only when it is read. */
async function zipFolder(zip: TreeFile, bytes: Uint8Array, meter: Meter): Promise<TreeFolder> {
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
