import type { TaskMark } from '../../../grader/marking/code/task-mark.ts';
import type { PredictionMark } from '../../../grader/marking/mark.ts';

export type ShownMark = PredictionMark | TaskMark;

/** Where one kind of answer is made. Its element fires a bubbling `edit` when the learner acts. */
export interface Workspace {
  /** The answer as it is marked, stored and exported. */
  value: string;
  /** The value before any work. */
  readonly starter: string;
  mark(answer: string, signal: AbortSignal): Promise<ShownMark>;
}

export function announceEdit(source: Element): void {
  source.dispatchEvent(new Event('edit', { bubbles: true }));
}
