/** Progress as the work that an LMS keeps, and back. */
import type { LmsCourse } from '../../grader/briefs/lms-course.ts';
import { type Entry, type EntryOf, ofKind } from '../progress/entry.ts';
import { answersTo, type KeptAnswer } from '../progress/hand-in.ts';
import { isDone, standings } from '../progress/standing.ts';
import { ProgressStore } from '../progress/store.ts';
import type { Store } from '../shared/host.ts';
import { newId } from '../storage/records.ts';
import { attempt } from './api.ts';
import { KEPT_VERDICTS, type KeptText, type KeptWork } from './suspend-data.ts';

const EDITION = 'looplab.lms.v1.edition.';

/** Among equals, the latest that has its text. */
function bestAttempt(entries: readonly Entry[], id: string): EntryOf<'attempt'> | undefined {
  return ofKind(entries, 'attempt')
    .filter(({ exercise, verdict }) => exercise === id && KEPT_VERDICTS.includes(verdict))
    .sort((a, b) => a.score - b.score || Number(a.text !== '') - Number(b.text !== ''))
    .at(-1);
}

/** Each exercise's best mark, with its answer and the latest. Unfinished work comes first. */
export function workIn(entries: readonly Entry[], { exercises }: LmsCourse): KeptWork {
  const each = exercises.map(({ id, key, edition }) => {
    const best = bestAttempt(entries, id);
    const latest = answersTo(entries, id).at(-1);
    const texts = (latest?.text === best?.text ? [best] : [latest, best])
      .filter((answer): answer is KeptAnswer => Boolean(answer?.text.trim()))
      .map((answer) => {
        const seconds = Math.max(0, Math.floor(Date.parse(answer.at) / 1000));
        return { key, isMarked: answer === best, seconds, text: answer.text };
      });
    const marks = best ? [{ key, edition, verdict: best.verdict, score: best.score }] : [];
    return { marks, texts, isSolved: best?.verdict === 'correct' };
  });
  const textsOf = (isSolved: boolean): KeptText[] =>
    each
      .flatMap((one) => (one.isSolved === isSolved ? one.texts : []))
      .sort((a, b) => b.seconds - a.seconds);
  return {
    marks: each.flatMap(({ marks }) => marks),
    texts: [...textsOf(false), ...textsOf(true)],
  };
}

/** What `work` adds to `entries`. A mark whose answer found no room is an attempt with no text. */
export function entriesFrom(work: KeptWork, entries: readonly Entry[], course: LmsCourse): Entry[] {
  return course.exercises.flatMap(({ id: exercise, key, edition }): Entry[] => {
    const mark = work.marks.find((one) => one.key === key && one.edition === edition);
    const texts = work.texts.filter((one) => one.key === key);
    const marked = mark && texts.find(({ isMarked }) => isMarked);
    const known = answersTo(entries, exercise);
    const isNew = ({ text }: KeptText): boolean => !known.some((one) => one.text === text);
    const entry = ({ text = '', seconds = 0, isMarked = true }: Partial<KeptText> = {}) => {
      // Of two answers from one second, the draft is the later.
      const at = new Date(seconds * 1000 + Number(!isMarked)).toISOString();
      return { id: newId(), at, exercise, text };
    };
    const drafts = texts
      .filter((one) => one !== marked && isNew(one))
      .map((one): Entry => ({ kind: 'draft', ...entry(one) }));
    const isBetter = mark && mark.score > (bestAttempt(entries, exercise)?.score ?? -1) + 1e-4;
    if (!mark || !(isBetter || (marked && isNew(marked)))) return drafts;
    const { verdict, score } = mark;
    return [...drafts, { kind: 'attempt', ...entry(marked), verdict, score, misconception: null }];
  });
}

export function retiredIn({ marks, texts }: KeptWork, { exercises }: LmsCourse): KeptWork {
  const isRetired = (kept: { key: string }) => !exercises.some(({ key }) => key === kept.key);
  return { marks: marks.filter(isRetired), texts: texts.filter(isRetired) };
}

/** A mark was for the exercise as it was then. Where that has changed, its answer is a draft again. */
export function dropOutdatedMarks(store: Store, { exercises }: LmsCourse): void {
  const progress = new ProgressStore(() => store);
  const attempts = ofKind(progress.entries, 'attempt');
  for (const { id, key, edition } of exercises) {
    const before = attempt(() => store.getItem(EDITION + key));
    if (before === edition) continue;
    const outdated = before ? attempts.filter(({ exercise }) => exercise === id) : [];
    progress.write(
      outdated.flatMap(({ at, exercise, text }) =>
        text ? { kind: 'draft', id: newId(), at, exercise, text } : [],
      ),
      outdated.map((one) => one.id),
    );
    store.setItem(EDITION + key, edition);
  }
}

/** Out of 100. Homework has no marks, and so no score. */
export function scoreOf({ marks }: KeptWork, course: LmsCourse): number | undefined {
  const { exercises, allOrNothing, isHomework } = course;
  let [earned, most] = [0, 0];
  for (const { key, points } of exercises) {
    const { score = 0 } = marks.find((mark) => mark.key === key) ?? {};
    earned += points * (allOrNothing ? Math.floor(score) : score);
    most += points;
  }
  if (isHomework || marks.length === 0 || most === 0) return undefined;
  return Math.round((earned / most) * 10_000) / 100;
}

export function isComplete(entries: readonly Entry[], course: LmsCourse): boolean {
  const byId = standings(entries, course.isHomework);
  return course.exercises.every(({ id }) => isDone(byId.get(id)));
}
