import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { simulate } from '../../../library/loop.ts';
import { type BoxMarker, openMarker } from '../../box/marker.ts';
import { MEBIBYTE, readText } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { paragraphs } from '../../common/terminal-text.ts';
import type { EvidenceSource } from '../../evidence/exercise-evidence.ts';
import { normaliseAnswer } from '../../marking/code/normalise-answer.ts';
import { readSchedule } from '../../marking/code/read-schedule.ts';
import type { ExerciseTask } from '../../marking/code/task.ts';
import { type Tryout, tryAnswer } from '../../marking/homework.ts';
import { howItWasRead } from '../../marking/how-read.ts';
import type { Verdict } from '../../marking/mark.ts';
import { keyMarker } from '../../marking/prediction/mark-prediction.ts';
import type { WorkbookPage } from './pages.ts';

export interface Result {
  /** A verdict or, in homework, how the answer fared on what is visible. */
  readonly outcome: Verdict | Tryout['outcome'];
  readonly explanation: string;
}

const DONE: readonly Result['outcome'][] = ['correct', 'passes', 'untried'];

const MAX_OPENINGS = 30;

/** A learner's folder, and how each answer in it stands. */
export class Workbook {
  readonly pages: readonly WorkbookPage[];
  private readonly folder: string;
  private readonly evidence: EvidenceSource;
  private readonly marked = new Map<WorkbookPage, { answer: string; result: Result }>();
  private marker: Promise<BoxMarker> | undefined;

  constructor(folder: string, pages: readonly WorkbookPage[], evidence: EvidenceSource) {
    this.folder = folder;
    this.pages = pages.filter(({ file }) => existsSync(join(folder, file)));
    this.evidence = evidence;
    if (this.pages.length === 0) {
      throw new InputError(
        `${folder} has no answer files for this course. Make them with "looplab init", or name their folder.`,
      );
    }
  }

  resultOf(page: WorkbookPage): Result | undefined {
    return this.marked.get(page)?.result;
  }

  /** Solved or, in homework, answered with no fault that can be seen. */
  isDone(page: WorkbookPage): boolean {
    return DONE.includes(this.resultOf(page)?.outcome ?? 'missing');
  }

  /** Marks the page's file again. Returns whether it had changed. */
  async refresh(page: WorkbookPage): Promise<boolean> {
    let answer = '';
    let result: Result;
    try {
      const path = join(this.folder, page.file);
      const text = existsSync(path) ? readText(path, MEBIBYTE) : '';
      answer = page.exercise.task ? normaliseAnswer(text) : text.trim();
      if (answer === this.marked.get(page)?.answer) return false;
      result = await this.mark(page, answer);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      result = { outcome: 'missing', explanation: error.message };
    }
    this.marked.set(page, { answer, result });
    return true;
  }

  /** For a `schedule` exercise: what could be added to the schedule as it now stands. */
  openings(page: WorkbookPage): string[] {
    const { task } = page.exercise;
    if (task?.kind !== 'schedule' || this.isDone(page)) return [];
    const read = readSchedule(this.marked.get(page)?.answer ?? '');
    const schedule = typeof read === 'string' ? undefined : read;
    const run = simulate(task.program, { ...task.settings, schedule, trace: true });
    return (run.openings ?? [])
      .slice(0, MAX_OPENINGS)
      .map(({ description, departure }) => `${description}\n    ${JSON.stringify(departure)}`);
  }

  private async mark(page: WorkbookPage, answer: string): Promise<Result> {
    if (answer === '' || answer === normaliseAnswer(page.starter)) {
      return { outcome: 'missing', explanation: 'Not answered yet.' };
    }
    const { exercise, original } = page;
    const markTask = async (task: ExerciseTask, text: string) => {
      this.marker ??= openMarker();
      return (await this.marker).mark(task, text);
    };
    if (original && exercise.task) {
      const { verdict, explanation } = await markTask(exercise.task, answer);
      return { outcome: verdict, explanation };
    }
    if (original?.kind !== 'predict') return tryAnswer(exercise, answer, markTask);
    const { key } = await this.evidence.evidenceFor(original);
    const mark = keyMarker(key, original)(answer);
    const explanation = paragraphs(mark.explanation, howItWasRead(mark));
    return { outcome: mark.verdict, explanation };
  }
}
