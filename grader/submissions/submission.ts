/** One way in which a file says who handed it in. */
export interface Identifier {
  /** `email`, `canvas`, `moodle`, `folder`, `typed` in an export, or the header of a column. */
  readonly kind: string;
  readonly value: string;
  /** A form, an LMS or the instructor gave it, so the student cannot have mistyped it. */
  readonly vouched?: boolean;
}

/** What tells the site's exports apart, whatever name was typed into them. */
export interface Learner {
  /** Random. The first release wrote none. */
  readonly id?: string;
  /** Digests of progress entries. Two exports share one only if they come from one learner. */
  readonly traces: readonly string[];
}

/** Who a file or a row says it is from. */
export interface Sender {
  /** What to call them where no roster knows them: their best id, or else their name. */
  readonly student: string;
  readonly name?: string;
  readonly ids: readonly Identifier[];
  readonly learner?: Learner;
  /** For a student's folder: the folder or zip, named by the instructor, that holds it. */
  readonly folderIn?: string;
}

/** What one student handed in at one time. */
export interface Submission extends Sender {
  /** The file, folder or row. */
  readonly source: string;
  /** Submissions of one series replace each other whole; others, exercise by exercise. */
  readonly series: string;
  readonly time?: SubmissionTime;
  /** Canvas puts LATE in a file's name, but no time. */
  readonly flaggedLate?: boolean;
  /** A quiz that was opened and never handed in. */
  readonly unfinished?: boolean;
  /** The text as handed in, by exercise id. */
  readonly answers: ReadonlyMap<string, string>;
  /** The exercises whose answer is there, but cannot be read. */
  readonly unread?: readonly string[];
  /** A file that cannot be read may hold any answer. */
  readonly damaged?: boolean;
  /** Something that names no exercise, and may be meant for one that has no answer. */
  readonly strayWork?: boolean;
  /** The exercises whose answer the site had shown before the learner gave theirs. */
  readonly revealed?: readonly string[];
  /** What went wrong with these files. The student is told of it too. */
  readonly troubles: readonly Problem[];
}

/** In ms since 1970. The two differ when a date such as 3/4/2026 can be read either way. */
export interface SubmissionTime {
  readonly written: string;
  readonly monthFirst: number;
  readonly dayFirst: number;
}

/** Something that could not be used, and that may have cost a student marks. */
export interface Problem {
  readonly file: string;
  readonly cause: string;
  readonly student?: string;
  readonly exercise?: string;
}

/** Everything found while reading. Notes tell what was set aside at no cost to anyone. */
export interface Intake {
  readonly submissions: Submission[];
  /** Those that belong to no submission. */
  readonly problems: Problem[];
  readonly notes: string[];
  /** The exercises that a table has a column for, and so put to the whole class. */
  readonly asked: Set<string>;
  /** What a Moodle quiz is out of, where its table says so. */
  quizMaximum?: number;
}

export function emptyIntake(): Intake {
  return { submissions: [], problems: [], notes: [], asked: new Set() };
}

/** Ids that differ only in letter case or spacing are the same student's. */
export function studentKey(id: string): string {
  return id.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

export function isEmail(id: string): boolean {
  return /^[^\s@]+@[^\s@]+$/.test(id);
}
