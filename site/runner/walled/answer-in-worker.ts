import './like-node.ts';
import { answerRequest, type LoopRequest } from '../loop-request.ts';
import { toSlices } from './slices.ts';

export function answerInWorker(request: LoopRequest): object {
  const answer = answerRequest(request);
  return 'trace' in answer && answer.trace ? { ...answer, trace: toSlices(answer.trace) } : answer;
}
