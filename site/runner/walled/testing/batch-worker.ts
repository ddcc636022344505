// The loop's job, for many programs at once: a fresh worker for each would take minutes.

import { serveWalled } from '../serve-walled.ts';
import { slicedReplyTo } from '../sliced-reply.ts';

serveWalled((requests) => requests.map(slicedReplyTo));
