import { predictionMarker } from '../../../grader/marking/prediction/mark-prediction.ts';
import type { PredictionTask } from '../../marking/brief.ts';
import { find } from '../../shared/dom.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { AnswerForm } from './answer-form.ts';

export function predictionWorkspace(root: HTMLElement, task: PredictionTask): Workspace {
  const form = new AnswerForm(find(root, '.answer-form'));
  const mark = predictionMarker(task.evidence, task.scope, task.question);
  form.offer(task.tiles);
  return Object.assign(form, { starter: '', mark: async (answer: string) => mark(answer) });
}
