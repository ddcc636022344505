import { answerRequest, type LoopRequest } from './loop-request.ts';
import { serveJob } from './serve-job.ts';
import { toSlices } from './slices.ts';

serveJob((request: LoopRequest) => {
  const answer = answerRequest(request);
  return 'trace' in answer && answer.trace ? { ...answer, trace: toSlices(answer.trace) } : answer;
});
