/** Finds the students in whatever an instructor names: folders, zips, exports and tables. */
import { statSync } from 'node:fs';
import { InputError } from '../input-error.ts';
import { readAnswerTable, type TableChoices } from './answer-table.ts';
import {
  diskFile,
  diskFolder,
  filesUnder,
  refusedFile,
  type TreeFile,
  type TreeFolder,
} from './file-tree.ts';
import { LIMITS } from './limits.ts';
import { type Owner, readLmsName } from './lms-names.ts';
import { causeOf } from './sheet.ts';
import { readExport, readFileName, readStudentFiles } from './student-files.ts';
import type { Intake } from './submission.ts';
import { type ZipBudget, zipFolder } from './zip.ts';

export interface ReadOptions extends TableChoices {
  /** Absolute paths that are not submissions, such as this run's own output. */
  readonly skip?: ReadonlySet<string>;
  /** Takes every file for this student's, however the folders are laid out. */
  readonly student?: string;
}

const TABLE = /\.(csv|tsv|tab|xlsx|xlsm|xls|ods|numbers)$/i;
const ZIP = /\.zip$/i;
const EXPORT = /\.json$/i;

export async function readSubmissions(
  paths: readonly string[],
  options: ReadOptions,
): Promise<Intake> {
  const intake: Intake = { submissions: [], problems: [], notes: [] };
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`There is no file or folder ${path}. Check the path.`);
    const reader = new Reader(options, intake);
    const folder = stats.isDirectory() ? diskFolder(path, options.skip ?? new Set()) : undefined;
    if (options.student !== undefined) {
      const files = folder ? filesUnder(folder) : [diskFile(path)];
      await reader.student({ student: options.student, aliases: [] }, path, files, 0);
    } else if (folder) await reader.root(folder, 0);
    else await reader.looseFile(diskFile(path), 0);
  }
  return { ...intake, notes: [...new Set(intake.notes)] };
}

/** `depth` counts the zips that have been opened on the way in. */
class Reader {
  private readonly options: ReadOptions;
  private readonly intake: Intake;
  private readonly budget: ZipBudget = { bytes: 0 };

  constructor(options: ReadOptions, intake: Intake) {
    this.options = options;
    this.intake = intake;
  }

  /** A folder or zip named by the instructor holds one student or many. */
  async root(folder: TreeFolder, depth: number): Promise<void> {
    const { files, folders } = folder;
    if (files.length + folders.length === 0) {
      this.intake.problems.push({ file: folder.path, cause: 'It is empty.' });
      return;
    }
    const own = files.filter((file) => this.isAnswer(file)).length;
    const isClass = folders.filter((inner) => this.holdsAnswers(inner)).length > (own > 0 ? 1 : 0);
    if (!isClass && (own > 0 || readLmsName(folder.name))) await this.studentFolder(folder, depth);
    else await this.classFolder(folder, depth);
  }

  async looseFile(file: TreeFile, depth: number): Promise<void> {
    const { options, intake } = this;
    try {
      if (ZIP.test(file.name)) await this.root(this.open(file, depth), depth + 1);
      else if (EXPORT.test(file.name)) {
        intake.submissions.push(readExport(file, options.names, intake));
      } else if (TABLE.test(file.name)) await readAnswerTable(file, options, intake);
      else await this.textFile(file, depth);
    } catch (error) {
      intake.problems.push({ file: file.path, cause: causeOf(error) });
    }
  }

  async student(owner: Owner, source: string, files: TreeFile[], depth: number): Promise<void> {
    const unpacked = files.flatMap((file) => this.unpack(file, depth));
    await readStudentFiles(owner, source, unpacked, this.options.names, this.intake);
  }

  /** Excel saves a table as .txt too; otherwise it may be one student's answers under headings. */
  private async textFile(file: TreeFile, depth: number): Promise<void> {
    if (this.isAnswer(file)) {
      throw new InputError("This answer is in no student's folder. Name the folder that holds it.");
    }
    file.read(LIMITS.tableBytes);
    const owner = { student: file.name.replace(/\.\w+$/, ''), aliases: [] };
    const attempts = [
      (trial: Intake) => readAnswerTable(file, this.options, trial),
      (trial: Intake) => new Reader(this.options, trial).student(owner, file.path, [file], depth),
    ];
    for (const attempt of /\.(txt|md)$|^[^.]*$/i.test(file.name) ? attempts : []) {
      const trial: Intake = { submissions: [], problems: [], notes: [] };
      await attempt(trial);
      if (!trial.submissions.some(({ answers }) => answers.size > 0)) continue;
      for (const submission of trial.submissions) this.intake.submissions.push(submission);
      for (const problem of trial.problems) this.intake.problems.push(problem);
      this.intake.notes.push(...trial.notes);
      return;
    }
    throw new InputError(
      "It is not a table, a zip, the site's export or a file of this course's answers. Is --exercises the right course?",
    );
  }

  private async classFolder(folder: TreeFolder, depth: number): Promise<void> {
    const uploads = new Map<string, { owner: Owner; files: TreeFile[] }>();
    const add = (owner: Owner, files: TreeFile[]) => {
      const upload = uploads.get(owner.student) ?? { owner, files: [] };
      upload.files.push(...files);
      uploads.set(owner.student, upload);
    };
    for (const file of byName(folder.files)) {
      const lms = readLmsName(file.name);
      if (lms) add(lms.owner, [{ ...file, name: lms.original }]);
      else await this.looseFile(file, depth);
    }
    for (const inner of byName(folder.folders)) {
      const lms = readLmsName(inner.name);
      if (lms?.original === '') add(lms.owner, filesUnder(inner));
      else if (this.isClass(inner)) await this.classFolder(inner, depth);
      else await this.studentFolder(inner, depth);
    }
    for (const { owner, files } of uploads.values()) {
      await this.student(owner, `${folder.path}/${owner.student}`, files, depth);
    }
  }

  private studentFolder(folder: TreeFolder, depth: number): Promise<void> {
    const lms = readLmsName(folder.name);
    const owner = lms?.original === '' ? lms.owner : { student: folder.name, aliases: [] };
    return this.student(owner, folder.path, filesUnder(folder), depth);
  }

  /** A section, or the folder that an archiver wraps round a class. */
  private isClass(folder: TreeFolder): boolean {
    const { files, folders } = folder;
    if (files.some((file) => this.isAnswer(file))) return false;
    const inner = folders.filter(({ name }) => !this.options.names.exactly(name));
    if (inner.filter((student) => this.holdsAnswers(student)).length > 1) return true;
    if (folders.length === 1 && folders.every((only) => this.isClass(only))) return true;
    if ([...files, ...folders].some(({ name }) => readLmsName(name))) return true;
    return this.exporters(files) > 1;
  }

  private exporters(files: readonly TreeFile[]): number {
    const exports = files.filter(({ name }) => EXPORT.test(name));
    if (exports.length < 2) return exports.length;
    const unheard: Intake = { submissions: [], problems: [], notes: [] };
    const students = exports.flatMap((file) => {
      try {
        return readExport(file, this.options.names, unheard).student;
      } catch {
        return []; // It is reported when it is read in earnest.
      }
    });
    return new Set(students).size;
  }

  private isAnswer({ name }: TreeFile): boolean {
    const { exercise } = readFileName(name, this.options.names);
    return exercise !== undefined && !TABLE.test(name) && !ZIP.test(name);
  }

  private holdsAnswers(folder: TreeFolder): boolean {
    return (
      folder.files.some((file) => this.isAnswer(file) || EXPORT.test(file.name)) ||
      folder.folders.some((inner) => this.holdsAnswers(inner))
    );
  }

  private unpack(file: TreeFile, depth: number): TreeFile[] {
    if (!ZIP.test(file.name)) return [file];
    try {
      return filesUnder(this.open(file, depth)).flatMap((inner) => this.unpack(inner, depth + 1));
    } catch (error) {
      return [refusedFile(file.name, file.path, causeOf(error))];
    }
  }

  private open(zip: TreeFile, depth: number): TreeFolder {
    if (depth < LIMITS.zipDepth) return zipFolder(zip, this.budget);
    throw new InputError(`Zips inside zips are opened ${LIMITS.zipDepth} deep. Unpack this one.`);
  }
}

/** The order of a listing differs between systems, and the result must not. */
function byName<Entry extends { name: string }>(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}
