import './like-node.ts';
import { type LoopRequest, replyTo } from '../loop-request.ts';
import { toSlices } from './slices.ts';

export function slicedReplyTo(request: LoopRequest): object {
  const reply = replyTo(request);
  return 'trace' in reply && reply.trace ? { ...reply, trace: toSlices(reply.trace) } : reply;
}
