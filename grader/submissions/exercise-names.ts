import { InputError } from '../common/input-error.ts';
import { groupBy } from '../common/lists.ts';

export interface NamedExercise {
  readonly id: string;
  readonly title: string;
  readonly kind: string;
}

/** Letter case, punctuation and spacing do not tell two labels apart. */
export function labelKey(label: string): string {
  return label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** An id as it stands in a file's name. What Windows forbids there is written as in a URL: `%3F`. */
export const fileStemOf = (id: string): string =>
  id.replace(/[?"<>|*:\\]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

const QUESTION_NUMBER = /^\s*(?:(?:q|question|exercise|ex)\s*)?\d+(?:\s*[.):-])?\s+/i;
const BETWEEN_PARTS = /[:?()[\]\r\n|]|\s[-–—]\s|\.\s/;

export const withoutQuestionNumber = (label: string): string => label.replace(QUESTION_NUMBER, '');

/** Finds the exercise that a column's header, a file's name or a heading means. */
export class ExerciseNames {
  readonly graded: readonly NamedExercise[];
  private readonly byId: ReadonlyMap<string, NamedExercise>;
  private readonly byKey: ReadonlyMap<string, NamedExercise[]>;

  /** `course` also holds the exercises left out this time, whose answers are no mistake. */
  constructor(course: readonly NamedExercise[], graded: readonly NamedExercise[] = course) {
    this.graded = graded;
    this.byId = new Map([
      ...course.map((exercise) => [fileStemOf(exercise.id), exercise] as const),
      ...course.map((exercise) => [exercise.id, exercise] as const),
    ]);
    const by = (field: 'title' | 'id') =>
      groupBy(course, (one) => labelKey(one[field]) || undefined);
    // An id outranks another exercise's title.
    this.byKey = new Map([...by('title'), ...by('id')]);
  }

  /** The label is an id or a title, and nothing more. */
  exactly(label: string): NamedExercise | undefined {
    const exact = this.byId.get(label);
    if (exact) return exact;
    const found = this.byKey.get(labelKey(label));
    return found?.length === 1 ? found[0] : undefined;
  }

  /** The label holds an id or a title, as in `3. Two timers (two-timers): what is printed?`. */
  within(label: string): NamedExercise | undefined {
    const question = withoutQuestionNumber(label);
    const whole = this.exactly(question);
    if (whole) return whole;
    const words = question.split(/\s+/).filter((word) => /\w[-_]\w/.test(word));
    const parts = [...label.split(BETWEEN_PARTS), ...question.split(BETWEEN_PARTS), ...words];
    const found = new Set(parts.flatMap((part) => this.exactly(part) ?? []));
    return found.size === 1 ? [...found][0] : undefined;
  }

  require(label: string, where: string): NamedExercise {
    const exercise = this.exactly(label);
    if (exercise) return exercise;
    throw new InputError(
      `${where}: the course has no exercise ${JSON.stringify(label)}. "looplab list" shows the ids.`,
    );
  }
}
