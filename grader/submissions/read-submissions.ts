/** Finds the students in whatever an instructor names: folders, zips, exports and tables. */

import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { InputError } from '../common/input-error.ts';
import { groupBy } from '../common/lists.ts';
import { readAnswerTable, type TableChoices } from './answer-table.ts';
import {
  byName,
  diskFile,
  diskFolder,
  EXPORT,
  filesUnder,
  TABLE,
  type TreeFile,
  type TreeFolder,
  ZIP,
} from './file-tree.ts';
import { classesIn, isAnswer, isClass, isOneStudent, isResults } from './folder-layout.ts';
import { LIMITS } from './limits.ts';
import { type LmsName, type Owner, readLmsName } from './lms-names.ts';
import { causeOf } from './sheet.ts';
import { exportText, readExport } from './site-export.ts';
import { readStudentFiles } from './student-files.ts';
import { emptyIntake, type Intake, type Submission, studentKey } from './submission.ts';
import { encodingOf, plainText } from './text.ts';
import { OVER_LIMIT, Unpacker } from './unpacking.ts';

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
  const intake = emptyIntake();
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`There is no file or folder ${path}. Check the path.`);
    const reader = new Reader(path, options, intake);
    const folder = stats.isDirectory() ? diskFolder(path, options.skip ?? new Set()) : undefined;
    if (options.student !== undefined) {
      const files = folder ? filesUnder(folder) : [diskFile(path)];
      await reader.student(ownerCalled(options.student), path, files, 0);
    } else if (folder) await reader.root(folder, 0);
    else await reader.looseFile(diskFile(path), 0);
    if (reader.unpacker.overLimit) throw new InputError(`${path}: ${OVER_LIMIT}`);
  }
  const notes = [...new Set(intake.notes)];
  return { ...intake, submissions: withSections(intake.submissions), notes };
}

/**
 * A second folder with the same students holds their resubmissions. One with mostly others is
 * another section of the same class, in which a name that comes twice may be two people's.
 */
function withSections(submissions: readonly Submission[]): Submission[] {
  const [first, ...later] = [...groupBy(submissions, ({ folderIn }) => folderIn)]
    .map(([path, own]) => [path, new Set(own.map(({ student }) => studentKey(student)))] as const)
    .filter(([, students]) => students.size > 1);
  const isSection = (students: ReadonlySet<string>, others: ReadonlySet<string>) =>
    [...students].filter((one) => others.has(one)).length <=
    Math.min(students.size, others.size) / 2;
  const sections = new Set(
    later.filter(([, students]) => first && isSection(students, first[1])).map(([path]) => path),
  );
  return submissions.map((one) =>
    sections.has(one.folderIn ?? '') ? { ...one, folderIn: first?.[0] } : one,
  );
}

function ownerCalled(student: string, folderIn?: string): Owner {
  return { student, ids: [{ kind: 'folder', value: student }], folderIn };
}

/** Reads one file or folder that the instructor named. `depth` counts the zips on the way in. */
class Reader {
  private readonly named: string;
  private readonly options: ReadOptions;
  private readonly intake: Intake;
  readonly unpacker = new Unpacker();

  constructor(named: string, options: ReadOptions, intake: Intake) {
    this.named = named;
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
      if (ZIP.test(file.name)) await this.root(await this.unpacker.open(file, depth), depth + 1);
      else if (EXPORT.test(file.name)) {
        intake.submissions.push(readExport(file, exportText(file), options.names));
      } else if (TABLE.test(file.name)) await readAnswerTable(file, options, intake);
      else await this.textFile(file);
    } catch (error) {
      intake.problems.push({ file: file.path, cause: causeOf(error) });
    }
  }

  async student(owner: Owner, source: string, files: TreeFile[], depth: number): Promise<void> {
    const unpacked = await this.unpacker.filesOfStudent(files, depth);
    await readStudentFiles(owner, source, unpacked, this.options, this.intake);
  }

  /** Excel saves a table as .txt too; otherwise it may be one student's answers under headings. */
  private async textFile(file: TreeFile): Promise<void> {
    const { options } = this;
    if (isAnswer(file, options.names)) {
      throw new InputError("This answer is in no student's folder. Name the folder that holds it.");
    }
    if (/\.(txt|md|)$|^[^.]*$/i.test(file.name)) {
      plainText(file.read(LIMITS.tableBytes), encodingOf(file.path, options.encoding));
      const owner = ownerCalled(file.name.replace(/\.\w+$/, ''), this.named);
      const [asTable, asSheet] = [emptyIntake(), emptyIntake()];
      await readAnswerTable(file, options, asTable);
      if (this.adopts(asTable)) return;
      await readStudentFiles(owner, file.path, [file], options, asSheet);
      if (this.adopts(asSheet)) return;
    }
    throw new InputError(
      "It is not a table, a zip, the site's export or a file of this course's answers. Is --exercises the right course?",
    );
  }

  /** Keeps a trial reading, if it found any answer. */
  private adopts(trial: Intake): boolean {
    if (!trial.submissions.some(({ answers }) => answers.size > 0)) return false;
    for (const one of trial.submissions) this.intake.submissions.push(one);
    for (const one of trial.problems) this.intake.problems.push(one);
    for (const id of trial.asked) this.intake.asked.add(id);
    this.intake.notes.push(...trial.notes);
    this.intake.quizMaximum ??= trial.quizMaximum;
    return true;
  }

  private async classFolder(folder: TreeFolder, depth: number): Promise<void> {
    const uploads = new Map<string, { owner: Owner; files: TreeFile[] }>();
    const add = (owner: Owner, files: TreeFile[]) => {
      const upload = uploads.get(owner.student) ?? { owner, files: [] };
      uploads.set(owner.student, { owner: upload.owner, files: upload.files.concat(files) });
    };
    for (const file of byName(folder.files)) {
      const lms = readLmsName(file.name);
      if (lms) add(lms.owner, [{ ...file, name: this.nameOfUpload(lms), upload: lms.upload }]);
      else await this.looseFile(file, depth);
    }
    const classes = classesIn(folder, this.options.names);
    for (const inner of byName(folder.folders)) {
      const lms = readLmsName(inner.name);
      if (lms?.original === '') add(lms.owner, filesUnder(inner));
      else if (isResults(inner))
        this.intake.notes.push(`${inner.path} holds results, not answers.`);
      else if (classes.has(inner)) await this.classFolder(inner, depth);
      else await this.studentFolder(inner, depth);
    }
    for (const { owner, files } of uploads.values()) {
      await this.student(owner, `${folder.path}/${owner.student}`, files, depth);
    }
  }

  /** `--column 7003=ID` says which exercise the uploads to a quiz's question answer. */
  private nameOfUpload({ original, question = '' }: LmsName): string {
    const exercise = this.options.columns.get(question);
    return exercise === undefined ? original : exercise + extname(original);
  }

  private studentFolder(folder: TreeFolder, depth: number): Promise<void> {
    const lms = readLmsName(folder.name);
    const owner = lms?.original === '' ? lms.owner : ownerCalled(folder.name, this.named);
    if (!lms && isClass(folder, this.options.names)) {
      const cause =
        "It was taken for one student's, and what is in it looks like several students'. If so, name each folder of students on the command line.";
      this.intake.problems.push({ file: folder.path, cause, student: owner.student });
    }
    return this.student(owner, folder.path, filesUnder(folder), depth);
  }
}
