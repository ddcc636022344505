/** What one student handed in at one time. */
export interface Submission {
  /** The student's id, as the file gives it. */
  readonly student: string;
  readonly name?: string;
  /** Other ids that the file gives for the same student, by which a roster may know them. */
  readonly aliases: readonly string[];
  /** The file, folder or row. */
  readonly source: string;
  /** Submissions of one series replace each other whole; others, exercise by exercise. */
  readonly series: string;
  readonly time?: SubmissionTime;
  /** Canvas puts LATE in a file's name, but no time. */
  readonly flaggedLate?: boolean;
  /** The text as handed in, by exercise id. */
  readonly answers: ReadonlyMap<string, string>;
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
  readonly problems: Problem[];
  readonly notes: string[];
}

/** Ids that differ only in letter case or spacing are the same student's. */
export function studentKey(id: string): string {
  return id.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}
