import { serveWalled } from './serve-walled.ts';
import { slicedReplyTo } from './sliced-reply.ts';

serveWalled(slicedReplyTo);
