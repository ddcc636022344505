/** Finds the students in whatever an instructor names: folders, zips, exports and tables. */
import { statSync } from 'node:fs';
import { InputError } from '../input-error.ts';
import { readAnswerTable, type TableChoices } from './answer-table.ts';
import {
  byName,
  diskFile,
  diskFolder,
  EXPORT,
  filesUnder,
  refusedFile,
  TABLE,
  type TreeFile,
  type TreeFolder,
  ZIP,
} from './file-tree.ts';
import { classesIn, isAnswer, isOneStudent } from './folder-layout.ts';
import { LIMITS } from './limits.ts';
import { type Owner, readLmsName } from './lms-names.ts';
import { causeOf } from './sheet.ts';
import { readExport, readStudentFiles } from './student-files.ts';
import type { Intake } from './submission.ts';
import { type ZipBudget, zipFolder } from './zip.ts';

export interface ReadOptions extends TableChoices {
  /** Absolute paths that are not submissions, such as this run's own output. */
  readonly skip?: ReadonlySet<string>;
  /** Takes every file for this student's, however the folders are laid out. */
  readonly student?: string;
}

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
  private readonly budget: ZipBudget = { limit: LIMITS.unzippedBytes, bytes: 0 };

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
    const [only] = folders;
    if (only?.name === folder.name && files.length + folders.length === 1)
      await this.root(only, depth);
    else if (isOneStudent(folder, this.options.names)) await this.studentFolder(folder, depth);
    else await this.classFolder(folder, depth);
  }

  async looseFile(file: TreeFile, depth: number): Promise<void> {
    const { options, intake } = this;
    try {
      if (ZIP.test(file.name)) await this.root(open(file, depth, this.budget), depth + 1);
      else if (EXPORT.test(file.name)) {
        intake.submissions.push(readExport(file, options.names, intake));
      } else if (TABLE.test(file.name)) await readAnswerTable(file, options, intake);
      else await this.textFile(file, depth);
    } catch (error) {
      intake.problems.push({ file: file.path, cause: causeOf(error) });
    }
  }

  async student(owner: Owner, source: string, files: TreeFile[], depth: number): Promise<void> {
    const budget = { limit: LIMITS.unzippedBytesOfStudent, bytes: 0 };
    const unpacked = files.flatMap((file) => unpack(file, depth, budget));
    await readStudentFiles(owner, source, unpacked, this.options.names, this.intake);
  }

  /** Excel saves a table as .txt too; otherwise it may be one student's answers under headings. */
  private async textFile(file: TreeFile, depth: number): Promise<void> {
    if (isAnswer(file, this.options.names)) {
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
    const classes = classesIn(folder, this.options.names);
    for (const inner of byName(folder.folders)) {
      const lms = readLmsName(inner.name);
      if (lms?.original === '') add(lms.owner, filesUnder(inner));
      else if (classes.has(inner)) await this.classFolder(inner, depth);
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
}

function unpack(file: TreeFile, depth: number, budget: ZipBudget): TreeFile[] {
  if (!ZIP.test(file.name)) return [file];
  try {
    return filesUnder(open(file, depth, budget)).flatMap((inner) =>
      unpack(inner, depth + 1, budget),
    );
  } catch (error) {
    return [refusedFile(file.name, file.path, causeOf(error))];
  }
}

function open(zip: TreeFile, depth: number, budget: ZipBudget): TreeFolder {
  if (depth < LIMITS.zipDepth) return zipFolder(zip, budget);
  throw new InputError(`Zips inside zips are opened ${LIMITS.zipDepth} deep. Unpack this one.`);
}
