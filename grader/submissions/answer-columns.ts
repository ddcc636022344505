/** Finds the column that answers each exercise. */
import { InputError } from '../common/input-error.ts';
import { type Column, describeColumn, headerKey } from './column.ts';
import { type ExerciseNames, labelKey, withoutQuestionNumber } from './exercise-names.ts';

export interface AnswerChoices {
  readonly names: ExerciseNames;
  /** Exercise ids, by the `labelKey` of a header. */
  readonly columns: ReadonlyMap<string, string>;
}

export interface AnswerColumns {
  readonly answers: ReadonlyMap<string, Column>;
  /** They mention an exercise that another column answers: its score, feedback or reasons. */
  readonly companions: readonly Column[];
}

/** An exercise that a header may mean. A stronger guess takes its column from a weaker one. */
type Guess = { id: string; strength: number };

/** As Google and Microsoft head them in English. In another language, `isCompanion` tells. */
const PER_QUESTION_LABEL = /\[(score|feedback)\]\s*$|^(points|feedback) - /i;
const ASKS_FOR_PROSE =
  /\b(expla[in]|why|reason|justif|comment|confiden|how sure|begründ|erklär|expli[cq]|por qué|pourquoi)|объясн|почему|解释|理由/giu;

export function exerciseOf(label: string, { names, columns }: AnswerChoices): Guess | undefined {
  const chosen = columns.get(labelKey(label));
  if (chosen !== undefined) return { id: chosen, strength: 4 };
  if (PER_QUESTION_LABEL.test(label)) return undefined;
  const exact = names.exactly(label.trim().replace(/\.(txt|[cm]?js|ts)$/i, ''));
  if (exact) return { id: exact.id, strength: 3 };
  const numbered = names.exactly(withoutQuestionNumber(label));
  if (numbered) return { id: numbered.id, strength: 2 };
  const partial = names.within(label);
  return (
    partial && { id: partial.id, strength: 1 / (1 + (label.match(ASKS_FOR_PROSE)?.length ?? 0)) }
  );
}

export function answerColumns(columns: readonly Column[], choices: AnswerChoices): AnswerColumns {
  const matches = columns
    .flatMap((column) => {
      const match = exerciseOf(column.label, choices) ?? moodleQuestion(column, columns, choices);
      return match ? [{ column, ...match }] : [];
    })
    .sort((a, b) => b.strength - a.strength || b.column.values.length - a.column.values.length);
  const mentions = matches.map(({ column }) => column);
  const best = new Map<string, (typeof matches)[number]>();
  for (const match of matches) {
    const isChosen = choices.columns.has(headerKey(match.column));
    if (!isChosen && mentions.some((other) => isCompanion(match.column, other))) continue;
    const rival = best.get(match.id);
    if (!rival) best.set(match.id, match);
    else if (rival.strength === match.strength && match.column.values.length > 0) {
      throw new InputError(
        `Columns ${describeColumn(rival.column)} and ${describeColumn(match.column)} both look like answers to ${match.id}. Rename or delete one.`,
      );
    }
  }
  const answers = new Map([...best].map(([id, { column }]) => [id, column]));
  const marked = [...answers.values()];
  const asksForProse = ({ label }: Column) => label.search(ASKS_FOR_PROSE) >= 0;
  const companions = columns.filter(
    (column) =>
      !marked.includes(column) &&
      (PER_QUESTION_LABEL.test(column.label) ||
        (mentions.includes(column) && asksForProse(column)) ||
        marked.some((answer) => isCompanion(column, answer) || isCanvasScore(column, answer))),
  );
  return { answers, companions };
}

/** Google heads it `<question> [Score]` and Microsoft `Points - <question>`, in any language. */
function isCompanion({ label, index }: Column, question: Column): boolean {
  if (index <= question.index || index > question.index + 2) return false;
  const bare = [/\s*\[[^[\]]*\]\s*$/, /^[^-–:]+ [-–:] /].map((addition) =>
    label.replace(addition, ''),
  );
  return bare.some((text) => text !== label && text.trim() === question.label.trim());
}

/** A Canvas quiz follows each question with its score, headed by what the question is worth. */
function isCanvasScore({ label, index, values }: Column, question: Column): boolean {
  const isNumber = (text: string) => /^\d+([.,]\d+)?$/.test(text.trim());
  return index === question.index + 1 && [label, ...values].every(isNumber);
}

/** Moodle can put each question's text before its `Response N`. Shuffled questions name nothing. */
function moodleQuestion(
  column: Column,
  columns: readonly Column[],
  { names }: AnswerChoices,
): Guess | undefined {
  const [, number] = /^response (\d+)$/.exec(headerKey(column)) ?? [];
  const question = number && columns.find((other) => headerKey(other) === `question ${number}`);
  if (!question) return undefined;
  const texts = new Set(question.values.filter((text) => text.trim() !== '-'));
  const [text = ''] = texts;
  const exercise = texts.size === 1 ? names.within(text) : undefined;
  return exercise && { id: exercise.id, strength: 1 };
}
