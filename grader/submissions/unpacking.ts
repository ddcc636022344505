/** Opens zips within limits: one for a whole download, and a smaller one for each student in it. */
import { InputError } from '../common/input-error.ts';
import { filesUnder, refusedFile, type TreeFile, type TreeFolder, ZIP } from './file-tree.ts';
import { describeSize, LIMITS } from './limits.ts';
import { causeOf } from './sheet.ts';
import { zipFolder } from './zip.ts';

/** Serves one file or folder that the instructor named. `depth` counts the zips on the way in. */
export class Unpacker {
  private left: number;

  constructor(limit = LIMITS.unzippedBytes) {
    this.left = limit;
  }

  /** Then the zip is refused whole, since who lost out would be a matter of order. */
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
